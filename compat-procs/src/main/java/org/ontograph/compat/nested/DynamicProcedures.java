package org.ontograph.compat.nested;

import static org.ontograph.compat.call.SignatureTypes.LIST;
import static org.ontograph.cypher.routine.ProcedureBuilder.procedure;
import static org.ontograph.cypher.value.CypherType.Simple.BOOLEAN;
import static org.ontograph.cypher.value.CypherType.Simple.INTEGER;
import static org.ontograph.cypher.value.CypherType.Simple.MAP;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ontograph.compat.call.Config;
import org.ontograph.compat.call.CounterMaps;
import org.ontograph.compat.call.Fields;
import org.ontograph.compat.call.Read;
import org.ontograph.compat.call.Rows;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.Procedure.Mode;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;

/** {@code apoc.cypher.*} and the conditional procedures. Those in READ mode never write. */
public final class DynamicProcedures {
    private static final Value NO_QUERY = new StringValue("");

    private DynamicProcedures() {}

    public static List<Procedure> all() {
        return List.of(
                running(Mode.READ, "run", "Runs a statement that only reads."),
                running(Mode.WRITE, "doIt", "Runs a statement that may write."),
                running(Mode.WRITE, "runWrite", "Runs a statement that may write."),
                running(Mode.SCHEMA, "runSchema", "Runs a statement that may change the schema."),
                procedure(
                                Mode.READ,
                                "apoc.cypher.runTimeboxed",
                                "Gives the rows that a statement reads within some milliseconds.")
                        .takes("statement", STRING)
                        .takes("params", MAP)
                        .takes("timeout", INTEGER)
                        .yields(MAP, "value")
                        .perRow((arguments, context) -> Rows.each(NestedStatements.maps(context.runFor(
                                Duration.ofMillis(Read.integer(arguments[2], "timeout")),
                                Read.string(arguments[0], "statement"),
                                Read.map(arguments[1], "params"))))),
                runningMany(Mode.WRITE, "runMany"),
                runningMany(Mode.READ, "runManyReadOnly"),
                when(Mode.READ, "apoc.when"),
                when(Mode.WRITE, "apoc.do.when"),
                cases(Mode.READ, "apoc.case"),
                cases(Mode.WRITE, "apoc.do.case"));
    }

    private static Procedure running(Mode mode, String name, String description) {
        return procedure(mode, "apoc.cypher." + name, description)
                .takes("statement", STRING)
                .takes("params", MAP)
                .yields(MAP, "value")
                .perRow((arguments, context) -> NestedStatements.runWithVariables(
                        Read.string(arguments[0], "statement"), arguments[1], mode != Mode.READ, context));
    }

    private static Procedure runningMany(Mode mode, String name) {
        return procedure(
                        mode, "apoc.cypher." + name, "Runs statements that each end with a semicolon and a line break.")
                .takes("statement", STRING)
                .takes("params", MAP)
                .takes("config", MAP, MapValue.EMPTY)
                .yields(INTEGER, "row")
                .yields(MAP, "result")
                .perRow((arguments, context) -> Arrays.stream(
                                Read.string(arguments[0], "statement").split(";\\r?\\n"))
                        .filter(statement -> !statement.isBlank())
                        .flatMap(statement -> numberedRows(statement, arguments, mode, context).stream())
                        .toList());
    }

    private static List<Value[]> numberedRows(String statement, Value[] arguments, Mode mode, QueryContext context) {
        long started = System.nanoTime();
        QueryContext.Table table =
                NestedStatements.run(statement, Read.map(arguments[1], "params"), mode != Mode.READ, context);
        List<Value[]> rows = new ArrayList<>();
        NestedStatements.maps(table).forEach(row -> rows.add(Rows.row(new IntegerValue(rows.size()), row)));
        if (Config.of(arguments[2]).flag("statistics", true)) {
            Fields statistics = CounterMaps.ofDataAndSchema(table.counters())
                    .put("rows", table.rows().size())
                    .put("time", Duration.ofNanos(System.nanoTime() - started).toMillis());
            rows.add(Rows.row(new IntegerValue(-1), statistics.toMap()));
        }
        return rows;
    }

    private static Procedure when(Mode mode, String name) {
        return procedure(mode, name, "Runs one of two statements, as a condition says.")
                .takes("condition", BOOLEAN)
                .takes("ifQuery", STRING)
                .takes("elseQuery", STRING, NO_QUERY)
                .takes("params", MAP, MapValue.EMPTY)
                .yields(MAP, "value")
                .perRow((arguments, context) ->
                        branch(arguments[Read.flag(arguments[0], "condition") ? 1 : 2], arguments[3], mode, context));
    }

    private static Procedure cases(Mode mode, String name) {
        return procedure(mode, name, "Runs the statement that follows the first true condition.")
                .takes("conditionals", LIST)
                .takes("elseQuery", STRING, NO_QUERY)
                .takes("params", MAP, MapValue.EMPTY)
                .yields(MAP, "value")
                .perRow((arguments, context) ->
                        branch(chosen(Read.list(arguments[0]), arguments[1]), arguments[2], mode, context));
    }

    private static Value chosen(List<Value> conditionals, Value otherwise) {
        if (conditionals.size() % 2 != 0) {
            throw Status.ARGUMENT_ERROR.exception(
                    "Conditionals must be an even-sized collection of boolean, query entries");
        }
        for (int i = 0; i < conditionals.size(); i += 2) {
            if (Read.flag(conditionals.get(i), "condition")) {
                return conditionals.get(i + 1);
            }
        }
        return otherwise;
    }

    private static List<Value[]> branch(Value query, Value parameters, Mode mode, QueryContext context) {
        String statement = Read.string(query, "query");
        return statement.isEmpty()
                ? Rows.one(MapValue.EMPTY)
                : NestedStatements.runWithVariables(statement, parameters, mode != Mode.READ, context);
    }
}
