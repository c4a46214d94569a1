package org.ontograph.compat.utility;

import static org.ontograph.compat.call.SignatureTypes.LIST;
import static org.ontograph.cypher.routine.ProcedureBuilder.reading;
import static org.ontograph.cypher.value.CypherType.Simple.ANY;
import static org.ontograph.cypher.value.CypherType.Simple.BOOLEAN;
import static org.ontograph.cypher.value.CypherType.Simple.INTEGER;
import static org.ontograph.cypher.value.CypherType.Simple.NODE;
import static org.ontograph.cypher.value.CypherType.Simple.RELATIONSHIP;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.LongStream;
import org.ontograph.compat.call.CallFailures;
import org.ontograph.compat.call.Entities;
import org.ontograph.compat.call.Read;
import org.ontograph.compat.call.Rows;
import org.ontograph.cypher.routine.CypherFunction;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.Footprint;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;

/** Checks, pauses, lookups by id and lists as rows. */
public final class UtilityProcedures {

    private UtilityProcedures() {}

    public static List<Procedure> all() {
        return List.of(
                reading("apoc.util.validate", "Fails with a message when a condition is true.")
                        .takes("predicate", BOOLEAN)
                        .takes("message", STRING)
                        .takes("params", LIST)
                        .does(UtilityProcedures::validate),
                reading("apoc.util.sleep", "Waits for some milliseconds.")
                        .takes("duration", INTEGER)
                        .does((arguments, context) ->
                                context.guard().sleep(Duration.ofMillis(Read.integer(arguments[0], "duration")))),
                reading("apoc.nodes.get", "Gives the nodes with these ids.")
                        .takes("nodes", ANY)
                        .yields(NODE, "node")
                        .batched(lookup(Entities.NODES)),
                reading("apoc.nodes.rels", "Gives the relationships with these ids.")
                        .takes("rels", ANY)
                        .yields(RELATIONSHIP, "rel")
                        .batched(lookup(Entities.RELATIONSHIPS)),
                reading("apoc.create.uuids", "Gives random UUIDs.")
                        .takes("count", INTEGER)
                        .yields(INTEGER, "row")
                        .yields(STRING, "uuid")
                        .perRow(UtilityProcedures::uuids),
                reading("apoc.coll.partition", "Gives a list in parts of one size.")
                        .takes("coll", LIST)
                        .takes("batchSize", INTEGER)
                        .yields(LIST, "value")
                        .perRow((arguments, context) -> viaFunction("apoc.coll.partition", arguments, context)),
                reading("apoc.coll.zipToRows", "Gives the elements of two lists in pairs.")
                        .takes("list1", LIST)
                        .takes("list2", LIST)
                        .yields(LIST, "value")
                        .perRow((arguments, context) -> viaFunction("apoc.coll.zip", arguments, context)),
                reading("apoc.coll.split", "Gives the parts of a list between the occurrences of a value.")
                        .takes("coll", LIST)
                        .takes("value", ANY)
                        .yields(LIST, "value")
                        .perRow((arguments, context) -> split(Read.list(arguments[0]), arguments[1])));
    }

    private static void validate(Value[] arguments, QueryContext context) {
        if (Read.flag(arguments[0], "predicate")) {
            Value message = Read.list(arguments[2]).isEmpty()
                    ? arguments[1]
                    : call("apoc.text.format", Rows.row(arguments[1], arguments[2], new StringValue("en")), context);
            throw CallFailures.ofValidation(Read.string(message, "message"));
        }
    }

    private static Procedure.Batched lookup(Entities<?> kind) {
        return (rows, context) -> kind.ofEach(rows.stream().map(row -> row[0]).toList(), context.graph()).stream()
                .map(Rows::each)
                .toList();
    }

    private static List<Value[]> uuids(Value[] arguments, QueryContext context) {
        long count = Math.min(Read.integer(arguments[0], "count"), Integer.MAX_VALUE);
        context.guard()
                .require(Math.max(count, 0)
                        * Footprint.ofString(UUID.randomUUID().toString().length()));
        return LongStream.range(0, count)
                .mapToObj(row -> Rows.row(
                        new IntegerValue(row), new StringValue(UUID.randomUUID().toString())))
                .toList();
    }

    private static List<Value[]> split(List<Value> list, Value separator) {
        List<ListValue> parts = new ArrayList<>();
        int start = 0;
        for (int i = 0; i <= list.size(); i++) {
            if (i == list.size() || list.get(i).equals(separator)) {
                if (i > start) {
                    parts.add(new ListValue(list.subList(start, i)));
                }
                start = i + 1;
            }
        }
        return Rows.each(parts);
    }

    /** A row for each element of a function's result. */
    private static List<Value[]> viaFunction(String name, Value[] arguments, QueryContext context) {
        return Rows.each(Read.list(call(name, arguments, context)));
    }

    private static Value call(String name, Value[] arguments, QueryContext context) {
        CypherFunction function = Objects.requireNonNull(context.library().function(name));
        return ((CypherFunction.Scalar) function.body()).apply(arguments, context);
    }
}
