package org.ontograph.cypher.runtime;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.ExpressionText;
import org.ontograph.cypher.ast.PathPattern;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.plan.Link;
import org.ontograph.cypher.plan.MatchStep.Expand;
import org.ontograph.cypher.plan.MatchStep.RangeSeek;
import org.ontograph.cypher.plan.MatchStep.Reach;
import org.ontograph.cypher.plan.MatchStep.Repeat;
import org.ontograph.cypher.plan.MatchStep.Scan;
import org.ontograph.cypher.plan.MatchStep.Seek;
import org.ontograph.cypher.plan.MatchStep.Shortest;
import org.ontograph.cypher.plan.NestedStep.Apply;
import org.ontograph.cypher.plan.Plan;
import org.ontograph.cypher.plan.Pushed;
import org.ontograph.cypher.plan.QueryPlan;
import org.ontograph.cypher.plan.RowStep.Call;
import org.ontograph.cypher.plan.Segment;
import org.ontograph.cypher.plan.Step;
import org.ontograph.cypher.planner.cardinality.RowEstimator;
import org.ontograph.cypher.runtime.flow.Profile;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;

/** A plan as the tree that Bolt clients draw for EXPLAIN and PROFILE. A step's input is its first child. */
public final class PlanDescription {
    private static final String DETAILS = "Details";

    private final RowEstimator estimates;
    private final @Nullable Profile profile;

    private record Figures(double estimatedRows, long rows, long nanos) {}

    private PlanDescription(RowEstimator estimates, @Nullable Profile profile) {
        this.estimates = estimates;
        this.profile = profile;
    }

    public static MapValue of(
            QueryPlan plan, List<String> columns, boolean inMemory, RowEstimator estimates, @Nullable Profile profile) {
        PlanDescription description = new PlanDescription(estimates, profile);
        List<Step> steps = plan.root().steps();
        long rows = profile == null || steps.isEmpty()
                ? 0
                : profile.of(steps.get(steps.size() - 1)).rows();
        return description.node(
                "ProduceResults",
                Map.of(
                        DETAILS,
                        new StringValue(String.join(", ", columns)),
                        "Source",
                        new StringValue(inMemory ? "memory" : "tables")),
                columns,
                new Figures(estimates.rows(), rows, 0),
                List.of(description.tree(plan.root())));
    }

    private MapValue tree(Plan plan) {
        MapValue tree =
                node("Argument", Map.of(DETAILS, new StringValue("")), List.of(), new Figures(1, 0, 0), List.of());
        for (Step step : plan.steps()) {
            List<Value> children = new ArrayList<>(List.of(tree));
            String operator = name(step);
            if (step instanceof Pushed pushed && profile != null && profile.hasDeclined(pushed)) {
                operator = "Declined";
                children.add(tree(plan.withSteps(pushed.original())));
            } else if (!(step instanceof Pushed)) {
                step.subplans().forEach(subplan -> children.add(tree(subplan)));
            }
            Figures figures = profile == null
                    ? new Figures(estimates.rowsAfter(step), 0, 0)
                    : new Figures(
                            estimates.rowsAfter(step),
                            profile.of(step).rows(),
                            profile.of(step).nanos());
            tree = node(operator, Map.of(DETAILS, new StringValue(details(step))), step.binds(), figures, children);
        }
        return tree;
    }

    private MapValue node(
            String operator, Map<String, Value> texts, List<String> variables, Figures figures, List<Value> children) {
        Map<String, Value> arguments = new LinkedHashMap<>(new TreeMap<>(texts));
        arguments.put("EstimatedRows", new FloatValue(figures.estimatedRows()));
        Map<String, Value> node = new LinkedHashMap<>();
        node.put("operatorType", new StringValue(operator));
        node.put("identifiers", ListValue.ofStrings(variables));
        node.put("args", new MapValue(arguments));
        node.put("children", new ListValue(children));
        if (profile != null) {
            arguments.put("Rows", new IntegerValue(figures.rows()));
            arguments.put("Time", new IntegerValue(figures.nanos()));
            node.put("rows", new IntegerValue(figures.rows()));
            node.put("time", new IntegerValue(figures.nanos()));
            node.put("dbHits", new IntegerValue(0));
        }
        return new MapValue(node);
    }

    private static String name(Step step) {
        if (step instanceof Apply apply) {
            return switch (apply.join()) {
                case SEMI -> "SemiJoin";
                case ANTI -> "AntiJoin";
                case INNER, OPTIONAL, UNIT -> "Apply";
            };
        }
        return step.getClass().getSimpleName();
    }

    private static String details(Step step) {
        if (step instanceof Pushed pushed) {
            return pushed.fragment().text();
        } else if (step instanceof Scan scan) {
            return named(scan.variable(), scan.names(), ":");
        } else if (step instanceof Seek seek) {
            return named(seek.variable(), seek.names(), ":")
                    + seek.keys().stream()
                            .map(key -> key.property()
                                    + (key.choice().anyOf() ? " IN " : " = ")
                                    + ExpressionText.of(key.choice().value()))
                            .collect(Collectors.joining(" AND ", " WHERE ", ""));
        } else if (step instanceof RangeSeek seek) {
            return named(seek.variable(), seek.names(), ":") + "(" + seek.key() + ")";
        } else if (step instanceof Expand expand) {
            return "(" + expand.from() + ")" + arrow(expand.link()) + "(" + expand.to() + ")";
        } else if (step instanceof Repeat repeat) {
            return "(" + repeat.from() + ")" + segment(repeat.segment()) + "(" + repeat.to() + ")";
        } else if (step instanceof Reach reach) {
            return "(" + reach.from() + ")" + arrow(new Link("", reach.direction(), reach.types()))
                    + bounds(reach.min(), reach.max()) + "(" + reach.to() + ")";
        } else if (step instanceof Shortest shortest) {
            return shortest.route().segments().stream()
                    .map(PlanDescription::segment)
                    .collect(Collectors.joining(
                            "()",
                            "(" + shortest.route().first() + ")",
                            "(" + shortest.route().last() + ")"));
        }
        String expressions = step.expressions().stream().map(ExpressionText::of).collect(Collectors.joining(", "));
        return step instanceof Call call ? call.procedure().name() + "(" + expressions + ")" : expressions;
    }

    private static String segment(Segment segment) {
        return segment.links().stream().map(PlanDescription::arrow).collect(Collectors.joining("()"))
                + bounds(segment.rounds().min(), segment.rounds().max());
    }

    private static String bounds(int min, int max) {
        return "{" + min + "," + (max == PathPattern.Bounds.UNBOUNDED ? "" : max) + "}";
    }

    private static String arrow(Link link) {
        return (link.direction() == Direction.INCOMING ? "<-[" : "-[")
                + named(link.relationship(), link.types(), "|")
                + (link.direction() == Direction.OUTGOING ? "]->" : "]-");
    }

    private static String named(String variable, List<String> names, String separator) {
        return names.isEmpty() ? variable : variable + ":" + String.join(separator, names);
    }
}
