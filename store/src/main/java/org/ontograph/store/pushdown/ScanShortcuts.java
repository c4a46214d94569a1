package org.ontograph.store.pushdown;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.plan.Fragment;
import org.ontograph.cypher.plan.MatchStep.Scan;
import org.ontograph.cypher.plan.Pushed;
import org.ontograph.cypher.plan.QueryPlan;
import org.ontograph.cypher.plan.RowStep.Aggregate;
import org.ontograph.cypher.plan.RowStep.Aggregation;
import org.ontograph.cypher.plan.Step;
import org.ontograph.cypher.routine.Library;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.GraphSession;
import org.ontograph.store.catalog.GraphCatalog;

/** Spares a plan that reads from memory the scan that it starts with, where a count or an index knows the answer. */
public final class ScanShortcuts {

    private ScanShortcuts() {}

    public static QueryPlan rewrite(QueryPlan query, GraphCatalog catalog, Library library) {
        List<Step> steps = new ArrayList<>(query.root().steps());
        if (steps.size() > 1 && !(steps.get(0) instanceof Scan scan && count(scan, steps))) {
            IndexOrder.push(steps, Set.copyOf(query.results()), new Statement(catalog, library), true);
        }
        return query.withRoot(query.root().withSteps(steps));
    }

    private static boolean count(Scan scan, List<Step> steps) {
        Variable scanned = new Variable(scan.variable());
        Set<List<Expression>> everyRow = Set.of(List.of(scanned), List.of(new Literal(BooleanValue.TRUE)));
        if (steps.get(1) instanceof Aggregate aggregate
                && aggregate.keys().isEmpty()
                && aggregate.aggregations().stream()
                        .map(Aggregation::call)
                        .allMatch(call -> call.name().equals("count")
                                && !call.distinct()
                                && everyRow.contains(call.arguments()))) {
            List<Step> original = List.copyOf(steps.subList(0, 2));
            steps.subList(0, 2).clear();
            steps.add(0, new Pushed(new Count(scan, aggregate.binds()), original));
            return true;
        }
        return false;
    }

    private record Count(Scan scan, List<String> outputs) implements Fragment {
        @Override
        public List<Expression> constants() {
            return List.of();
        }

        @Override
        public List<Expression> inputs() {
            return List.of();
        }

        @Override
        public String text() {
            return "count(" + scan.variable() + ")";
        }

        @Override
        public Optional<List<Output>> run(List<Value> constants, List<Value[]> inputs, QueryContext context) {
            Value[] values = new Value[outputs.size()];
            Arrays.fill(
                    values,
                    new IntegerValue(
                            context.service(GraphSession.class).counts().of(scan.entity(), scan.names())));
            return Optional.of(List.of(new Output(0, values)));
        }
    }
}
