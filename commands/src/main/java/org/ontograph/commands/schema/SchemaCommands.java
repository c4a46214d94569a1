package org.ontograph.commands.schema;

import static org.ontograph.cypher.routine.ProcedureBuilder.procedure;
import static org.ontograph.cypher.value.CypherType.Simple.ANY;

import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.ontograph.compat.schema.IndexOptions;
import org.ontograph.compat.schema.SchemaText;
import org.ontograph.cypher.ast.Command;
import org.ontograph.cypher.error.Notification;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.routine.Counters.Counter;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.ProcedureBuilder;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Types;
import org.ontograph.cypher.value.Value;
import org.ontograph.search.Search;
import org.ontograph.store.GraphSession;
import org.ontograph.store.catalog.SchemaEditor;

/** CREATE and DROP of indexes and constraints. One that has no effect says so in a notification. */
public final class SchemaCommands {
    private SchemaCommands() {}

    public static Procedure of(Command.CreateIndex command) {
        return named("CREATE INDEX").takes("options", ANY).does((arguments, context) -> {
            refuseRepeatedLabels(command);
            String name = optionalName(arguments[0]);
            MapValue config = Search.checkedConfig(command.kind(), IndexOptions.config(command.kind(), arguments[1]));
            boolean created = editor(context)
                    .createIndex(
                            command.kind(),
                            name,
                            command.ifNotExists(),
                            command.entity(),
                            command.labelsOrTypes(),
                            command.properties(),
                            config);
            if (created) {
                Search.afterCreate(context.service(GraphSession.class), command);
            }
            report(
                    created,
                    Counter.INDEXES_ADDED,
                    context,
                    () -> alreadyExists(
                            command.kind() + " INDEX",
                            SchemaText.coverage(command.entity(), command.labelsOrTypes(), command.properties())));
        });
    }

    public static Procedure of(Command.CreateConstraint command) {
        return named("CREATE CONSTRAINT").takes("options", ANY).does((arguments, context) -> {
            IndexOptions.config(Command.IndexKind.RANGE, arguments[1]);
            boolean created = editor(context)
                    .createConstraint(
                            command.kind(),
                            optionalName(arguments[0]),
                            command.ifNotExists(),
                            command.entity(),
                            command.labelOrType(),
                            command.properties(),
                            command.propertyType());
            report(
                    created,
                    Counter.CONSTRAINTS_ADDED,
                    context,
                    () -> alreadyExists(
                            "CONSTRAINT",
                            SchemaText.coverage(
                                    command.entity(), List.of(command.labelOrType()), command.properties())));
        });
    }

    public static Procedure of(Command.DropIndex command) {
        return named("DROP INDEX").does((arguments, context) -> {
            String name = name(arguments[0]);
            boolean dropped = editor(context).dropIndex(name, command.ifExists());
            report(dropped, Counter.INDEXES_REMOVED, context, () -> doesNotExist("INDEX", name));
        });
    }

    public static Procedure of(Command.DropConstraint command) {
        return named("DROP CONSTRAINT").does((arguments, context) -> {
            String name = name(arguments[0]);
            boolean dropped = editor(context).dropConstraint(name, command.ifExists());
            report(dropped, Counter.CONSTRAINTS_REMOVED, context, () -> doesNotExist("CONSTRAINT", name));
        });
    }

    private static ProcedureBuilder named(String command) {
        return procedure(Procedure.Mode.SCHEMA, command, command).takes("name", ANY);
    }

    private static SchemaEditor editor(QueryContext context) {
        return context.service(GraphSession.class).schema();
    }

    private static @Nullable String optionalName(Value name) {
        return name.isNull() ? null : name(name);
    }

    private static String name(Value name) {
        if (name instanceof StringValue text) {
            return text.value();
        }
        throw Types.mismatch("a string as the name", name);
    }

    private static void refuseRepeatedLabels(Command.CreateIndex command) {
        if (Set.copyOf(command.labelsOrTypes()).size() < command.labelsOrTypes().size()) {
            boolean ofNodes = command.entity() == Entity.NODE;
            throw (ofNodes ? Status.REPEATED_LABEL : Status.REPEATED_RELATIONSHIP_TYPE)
                    .exception("Index on "
                            + SchemaText.coverage(command.entity(), command.labelsOrTypes(), command.properties())
                            + " includes a " + (ofNodes ? "label" : "relationship type") + " more than once.");
        }
    }

    private static void report(
            boolean changed, Counter counter, QueryContext context, Supplier<Notification> otherwise) {
        if (changed) {
            context.counters().add(counter, 1);
        } else {
            context.notify(otherwise.get());
        }
    }

    private static Notification alreadyExists(String what, String coverage) {
        return noEffect(
                "IndexOrConstraintAlreadyExists",
                "00NA0",
                "CREATE " + what + " IF NOT EXISTS",
                "One with this name, or on `" + coverage + "`, already exists.");
    }

    private static Notification doesNotExist(String what, String name) {
        return noEffect(
                "IndexOrConstraintDoesNotExist",
                "00NA1",
                "DROP " + what + " " + name + " IF EXISTS",
                "`" + name + "` does not exist.");
    }

    private static Notification noEffect(String code, String gqlStatus, String command, String description) {
        return new Notification(
                "Neo.ClientNotification.Schema." + code,
                gqlStatus,
                "`" + command + "` has no effect.",
                description,
                Notification.Severity.INFORMATION,
                "SCHEMA",
                null);
    }
}
