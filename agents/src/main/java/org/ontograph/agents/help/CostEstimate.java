package org.ontograph.agents.help;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ontograph.compat.call.CallFailures;
import org.ontograph.compat.call.Config;
import org.ontograph.compat.call.Fields;
import org.ontograph.compat.call.Read;
import org.ontograph.cypher.ast.Query;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.graph.GraphStatistics;
import org.ontograph.cypher.parse.CypherParser;
import org.ontograph.cypher.planner.Planner;
import org.ontograph.cypher.planner.cardinality.RowEstimator;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.semantic.CheckedStatement;
import org.ontograph.cypher.semantic.Checker;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.GraphSession;

/** Judges, without running it, whether a statement is worth running. */
final class CostEstimate {
    private static final double TOO_MANY = 1e6;

    private CostEstimate() {}

    static Fields of(String query, Map<String, Value> parameters, QueryContext context) {
        try {
            CheckedStatement checked = Checker.check(CypherParser.parse(query), context.library());
            GraphSession session = context.service(GraphSession.class);
            GraphStatistics statistics = session.freshStatistics();
            RowEstimator estimates = RowEstimator.of(
                    Planner.plan(checked, context.library(), session.catalog(), statistics, context.guard())
                            .root(),
                    statistics,
                    parameters);
            double rows = estimates.rows();
            double cost = estimates.rowsHandled();
            List<String> advice = advice(checked.statement().query(), rows, cost);
            MapValue plan = Objects.requireNonNull(
                    context.run("EXPLAIN " + query, parameters, false).plan());
            return new Fields()
                    .put("estimated_rows", Math.round(rows))
                    .put("estimated_cost", Math.round(cost))
                    .put("sql", sql(plan).collect(Collectors.joining(";\n")))
                    .put("advice", advice)
                    .put("would_run", advice.isEmpty());
        } catch (CypherException failure) {
            if (CallFailures.mustPropagate(failure)) {
                throw failure;
            }
            return new Fields().put("error", failure.getMessage());
        }
    }

    private static List<String> advice(Query query, double rows, double cost) {
        List<String> advice = new ArrayList<>();
        if (query.branches().stream().anyMatch(CartesianProducts::occurIn)) {
            advice.add(
                    "Unconnected patterns make a cartesian product: join them with a relationship or a shared variable.");
        }
        if (rows > TOO_MANY) {
            advice.add("It returns over a million rows: filter, aggregate or add a LIMIT.");
        }
        if (cost > TOO_MANY) {
            advice.add(
                    "It handles over a million rows on the way: start from an indexed property, and bound each path's length.");
        }
        return advice;
    }

    /** The parts of a plan that run as SQL. */
    private static Stream<String> sql(MapValue step) {
        Stream<String> inputs = Read.listOf(MapValue.class, step.get("children"), "children").stream()
                .flatMap(CostEstimate::sql);
        return step.get("operatorType").equals(new StringValue("Pushed"))
                ? Stream.concat(inputs, Stream.of(Config.of(step.get("args")).string("Details", "")))
                : inputs;
    }
}
