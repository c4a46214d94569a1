package org.ontograph.agents.help;

import static org.ontograph.cypher.routine.ProcedureBuilder.reading;
import static org.ontograph.cypher.value.CypherType.Simple.INTEGER;
import static org.ontograph.cypher.value.CypherType.Simple.MAP;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;

import java.util.List;
import java.util.function.BiFunction;
import org.ontograph.compat.call.Read;
import org.ontograph.compat.call.Rows;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.ProcedureBuilder;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;
import org.ontograph.store.GraphSession;
import org.ontograph.store.codec.StoredText;
import org.ontograph.store.codec.ValueDecoder;

/** The {@code ontograph.*} procedures for agents. Each gives one map, and none writes. */
public final class AgentProcedures {
    private AgentProcedures() {}

    public static List<Procedure> all() {
        return List.of(
                answering(
                        reading(
                                        "ontograph.estimate",
                                        "Estimates the rows and the cost of a statement, without running it.")
                                .takes("query", STRING)
                                .takes("parameters", MAP, MapValue.EMPTY),
                        (arguments, context) -> CostEstimate.of(
                                        Read.string(arguments[0], "query"),
                                        Read.map(arguments[1], "parameters"),
                                        context)
                                .toMap()),
                answering(
                        reading("ontograph.schema", "Describes the graph's types, within a budget of tokens.")
                                .takes("tokenBudget", INTEGER, NullValue.NULL),
                        (arguments, context) -> fromSql("og_schema(?, ?::text::int4)", arguments[0], context)),
                answering(
                        reading("ontograph.schemaFor", "Describes the types that a question is about.")
                                .takes("question", STRING),
                        (arguments, context) -> fromSql("og_schema_for(?, ?)", arguments[0], context)),
                answering(
                        reading("ontograph.explainError", "Says what is wrong with a statement, without running it.")
                                .takes("query", STRING),
                        (arguments, context) -> ErrorReport.of(Read.string(arguments[0], "query"), context)
                                .toMap()),
                answering(
                        reading("ontograph.diagnoseEmpty", "Finds the step at which a query runs out of rows.")
                                .takes("query", STRING)
                                .takes("parameters", MAP, MapValue.EMPTY),
                        (arguments, context) -> new EmptyResultDiagnosis(
                                        Read.string(arguments[0], "query"),
                                        Read.map(arguments[1], "parameters"),
                                        context)
                                .report()
                                .toMap()));
    }

    private static Procedure answering(ProcedureBuilder procedure, BiFunction<Value[], QueryContext, Value> answer) {
        return procedure
                .yields(MAP, "value")
                .perRow((arguments, context) -> Rows.one(answer.apply(arguments, context)));
    }

    private static Value fromSql(String call, Value argument, QueryContext context) {
        GraphSession session = context.service(GraphSession.class);
        return session.sql()
                .one(
                        "SELECT public." + call + "::text",
                        row -> ValueDecoder.decode(row.getString(1)),
                        session.catalog().name(),
                        argument.isNull() ? null : StoredText.escape(ValueText.toString(argument)));
    }
}
