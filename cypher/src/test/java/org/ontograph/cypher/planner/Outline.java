package org.ontograph.cypher.planner;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.graph.GraphStatistics;
import org.ontograph.cypher.graph.GraphStatistics.Degrees;
import org.ontograph.cypher.graph.GraphStatistics.LabelShares;
import org.ontograph.cypher.graph.GraphStatistics.Population;
import org.ontograph.cypher.graph.GraphStatistics.PropertyValues;
import org.ontograph.cypher.graph.IndexCatalog.Index;
import org.ontograph.cypher.plan.MatchStep;
import org.ontograph.cypher.plan.MatchStep.Expand;
import org.ontograph.cypher.plan.NestedStep;
import org.ontograph.cypher.plan.NestedStep.Apply;
import org.ontograph.cypher.plan.NestedStep.Join;
import org.ontograph.cypher.plan.Plan;
import org.ontograph.cypher.plan.Step;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.cypher.semantic.TestLibrary;

/** Plans a statement for a graph of known sizes and indexes, and names the plan's steps. */
final class Outline {
    private static final Map<String, List<Index>> INDEXES = Map.of(
            "Indexed",
            List.of(
                    new Index(List.of("id"), true),
                    new Index(List.of("a"), false),
                    new Index(List.of("a", "b"), false)),
            "INDEXED",
            List.of(new Index(List.of("id"), true)));

    /** Ten nodes are Rare. Every node has five relationships each way, and 1,000 of the type MANY. */
    private static final GraphStatistics STATISTICS = new GraphStatistics() {
        private static final double NODES = 300_000;

        @Override
        public Population population(Entity entity, @Nullable String name) {
            double nodes = name == null ? NODES : name.equals("Rare") ? 10 : 100_000;
            return new Population(entity == Entity.NODE ? nodes : 5 * NODES, LabelShares.UNKNOWN);
        }

        @Override
        public Degrees degrees(@Nullable String label, List<String> types, Direction direction) {
            double mean = (types.contains("MANY") ? 1000 : 5) * (direction == Direction.BOTH ? 2 : 1);
            Map<String, Double> shares = Map.of("Rare", 10 / NODES, "Common", 1.0 / 3, "Indexed", 1.0 / 3);
            return new Degrees(mean, 0.1, new LabelShares(shares, 100), mean);
        }

        @Override
        public PropertyValues values(Entity entity, @Nullable String name, String key) {
            double distinct = key.equals("id") ? population(entity, name).count() : key.equals("flag") ? 2 : 100;
            return new PropertyValues(1, distinct, List.of());
        }
    };

    private Outline() {}

    /** Such as {@code Scan(a) Apply[Expand] Project}; a subquery that runs row by row is {@code Each}. */
    static String of(String statement) {
        return of(Planner.plan(
                        TestLibrary.check(statement),
                        TestLibrary.LIBRARY,
                        (entity, name) -> INDEXES.getOrDefault(name, List.of()),
                        STATISTICS,
                        Guard.NONE)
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
        if (step instanceof Expand expand && expand.into()) {
            return "Into" + expand.link().types();
        }
        if (step instanceof Apply apply && (apply.join() == Join.SEMI || apply.join() == Join.ANTI)) {
            return apply.join() == Join.SEMI ? "SemiJoin" : "AntiJoin";
        }
        return step instanceof NestedStep.Apply apply && apply.rowByRow()
                ? "Each"
                : step.getClass().getSimpleName();
    }
}
