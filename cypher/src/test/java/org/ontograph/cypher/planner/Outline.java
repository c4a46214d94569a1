package org.ontograph.cypher.planner;

import java.util.List;
import java.util.stream.Collectors;
import org.ontograph.cypher.graph.GraphStatistics;
import org.ontograph.cypher.plan.MatchStep;
import org.ontograph.cypher.plan.NestedStep;
import org.ontograph.cypher.plan.Plan;
import org.ontograph.cypher.plan.Step;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.cypher.semantic.TestLibrary;

/** Plans a statement for a graph of known sizes and indexes, and names the plan's steps. */
final class Outline {
    private static final GraphStatistics STATISTICS = new GraphStatistics() {
        @Override
        public List<List<String>> nodeIndexes(String label) {
            return label.equals("Indexed") ? List.of(List.of("id"), List.of("a"), List.of("a", "b")) : List.of();
        }

        @Override
        public List<List<String>> relationshipIndexes(String type) {
            return type.equals("INDEXED") ? List.of(List.of("id")) : List.of();
        }

        @Override
        public double estimateNodes(List<String> labels) {
            return labels.contains("Rare") ? 10 : 100_000;
        }
    };

    private Outline() {}

    /** Such as {@code Scan(a) Apply[Expand] Project}; a subquery that runs row by row is {@code Each}. */
    static String of(String statement) {
        return of(Planner.plan(TestLibrary.check(statement), TestLibrary.LIBRARY, STATISTICS, Guard.NONE)
                .root());
    }

    private static String of(Plan plan) {
        return plan.steps().stream()
                .map(step -> name(step)
                        + (step instanceof NestedStep
                                ? step.subplans().stream().map(Outline::of).toList()
                                : ""))
                .collect(Collectors.joining(" "));
    }

    private static String name(Step step) {
        if (step instanceof MatchStep.Scan scan) {
            return "Scan(" + scan.variable() + ")";
        } else if (step instanceof MatchStep.Seek seek) {
            return seek.keys().stream()
                    .map(key -> seek.variable() + "." + key.property())
                    .collect(Collectors.joining(" ", "Seek(", ")"));
        }
        return step instanceof NestedStep.Apply apply && apply.rowByRow()
                ? "Each"
                : step.getClass().getSimpleName();
    }
}
