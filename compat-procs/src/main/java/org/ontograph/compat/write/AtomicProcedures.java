package org.ontograph.compat.write;

import static org.ontograph.compat.call.SignatureTypes.NUMBER;
import static org.ontograph.cypher.routine.ProcedureBuilder.writing;
import static org.ontograph.cypher.value.CypherType.Simple.ANY;
import static org.ontograph.cypher.value.CypherType.Simple.INTEGER;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;

import java.util.ArrayList;
import java.util.List;
import org.ontograph.compat.call.Read;
import org.ontograph.compat.call.Rows;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.graph.Graph;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.ProcedureBuilder;
import org.ontograph.cypher.value.Arithmetic;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.NumberValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;

/** {@code apoc.atomic.*}: changes of one property under the entity's lock, so that no retry is ever needed. */
public final class AtomicProcedures {
    @FunctionalInterface
    private interface Update {
        Value of(Value old, Value[] arguments);
    }

    private AtomicProcedures() {}

    public static List<Procedure> all() {
        return List.of(
                updating(
                        atomic("add", "Adds a number to a property.").takes("number", NUMBER),
                        (old, arguments) -> Arithmetic.add(number(old), number(arguments[2]))),
                updating(
                        atomic("subtract", "Subtracts a number from a property.")
                                .takes("number", NUMBER),
                        (old, arguments) -> Arithmetic.subtract(number(old), number(arguments[2]))),
                updating(
                        atomic("concat", "Appends text to a property.").takes("string", STRING),
                        (old, arguments) -> new StringValue(
                                ValueText.toString(present(old)) + Read.string(arguments[2], "string"))),
                updating(
                        atomic("insert", "Inserts a value into a list property.")
                                .takes("position", INTEGER)
                                .takes("value", ANY),
                        (old, arguments) -> {
                            List<Value> list = new ArrayList<>(Read.list(present(old)));
                            list.add(
                                    position(
                                            Math.min(Read.integer(arguments[2], "position"), list.size()), list.size()),
                                    arguments[3]);
                            return new ListValue(list);
                        }),
                updating(
                        atomic("remove", "Removes an element from a list property.")
                                .takes("position", INTEGER),
                        (old, arguments) -> {
                            List<Value> list = new ArrayList<>(Read.list(present(old)));
                            list.remove(position(Read.integer(arguments[2], "position"), list.size() - 1));
                            return new ListValue(list);
                        }));
    }

    private static ProcedureBuilder atomic(String name, String description) {
        return writing("apoc.atomic." + name, description)
                .takes("container", ANY)
                .takes("propertyName", STRING);
    }

    private static Procedure updating(ProcedureBuilder procedure, Update update) {
        return procedure
                .takes("retryAttempts", INTEGER, new IntegerValue(5))
                .yields(ANY, "container")
                .yields(STRING, "property")
                .yields(ANY, "oldValue", "newValue")
                .batched((rows, context) -> {
                    context.graph()
                            .lock(rows.stream().map(AtomicProcedures::container).toList());
                    return rows.stream()
                            .map(row -> apply(update, row, context.graph()))
                            .toList();
                });
    }

    private static List<Value[]> apply(Update update, Value[] arguments, Graph graph) {
        EntityValue entity = container(arguments);
        String key = Read.token(arguments[1], "propertyName");
        Value old = entity.property(key);
        Value updated = update.of(old, arguments);
        graph.setProperty(entity, key, updated);
        return Rows.one(entity, arguments[1], old, updated);
    }

    private static EntityValue container(Value[] arguments) {
        return Read.as(EntityValue.class, arguments[0], "container");
    }

    private static Value present(Value old) {
        if (old.isNull()) {
            throw Status.ARGUMENT_ERROR.exception("No such property");
        }
        return old;
    }

    private static Value number(Value value) {
        return Read.as(NumberValue.class, value, "the property and the number");
    }

    private static int position(long position, int last) {
        if (position < 0 || position > last) {
            throw Status.ARGUMENT_ERROR.exception("Position " + position + " is out of range");
        }
        return (int) position;
    }
}
