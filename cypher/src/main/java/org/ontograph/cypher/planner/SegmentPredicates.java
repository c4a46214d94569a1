package org.ontograph.cypher.planner;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Binary;
import org.ontograph.cypher.ast.Expression.BinaryOperator;
import org.ontograph.cypher.ast.Expression.FunctionCall;
import org.ontograph.cypher.ast.Expression.ListLiteral;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.Expression.Quantified;
import org.ontograph.cypher.ast.Expression.Quantifier;
import org.ontograph.cypher.ast.Expression.Subscript;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.plan.Calls;
import org.ontograph.cypher.plan.Conditions;
import org.ontograph.cypher.plan.Link;
import org.ontograph.cypher.plan.Segment;
import org.ontograph.cypher.value.IntegerValue;

/** Moves conditions between a whole match and the single rounds of one of its segments. */
final class SegmentPredicates {
    private final QueryGraph graph;
    private final Pipeline pipeline;

    SegmentPredicates(QueryGraph graph, Pipeline pipeline) {
        this.graph = graph;
        this.pipeline = pipeline;
    }

    /**
     * The segment with the conditions that can be tested while it is followed.
     *
     * @param outer conditions on the whole match; what they say of every node or relationship cuts trails short
     * @param deferred gets the segment's own conditions that need a variable which is bound only later
     */
    Segment place(Segment segment, List<Expression> outer, List<Expression> deferred) {
        List<Expression> local = new ArrayList<>();
        outer.forEach(condition -> local.addAll(forEachRound(condition, segment)));
        for (Expression condition : segment.conditions()) {
            if (segment.roundVariables().containsAll(pipeline.missing(condition))) {
                local.add(condition);
            } else {
                deferred.add(overAllRounds(condition, segment));
            }
        }
        return segment.withConditions(local);
    }

    /** The segment with each allReduce over one of its lists as a test of the list so far, which must begin where the list does. */
    Segment withPrefixTests(Segment segment, List<Expression> outer) {
        List<Expression> conditions = new ArrayList<>(segment.conditions());
        for (Expression condition : outer) {
            if (!segment.backwards()
                    && condition instanceof Expression.AllReduce all
                    && all.reduction().list() instanceof Variable list
                    && segment.lists().groups().containsValue(list.name())
                    && pipeline.missing(all).equals(Set.of(list.name()))
                    && Expressions.children(all).stream()
                                    .filter(part ->
                                            Expressions.freeVariables(part).contains(list.name()))
                                    .count()
                            == 1
                    && Calls.isDeterministic(all, pipeline.planner().library())) {
                conditions.add(all);
            }
        }
        return segment.withConditions(conditions);
    }

    private List<Expression> forEachRound(Expression condition, Segment segment) {
        if (condition instanceof Quantified each
                && (each.quantifier() == Quantifier.ALL || each.quantifier() == Quantifier.NONE)
                && Set.of(each.variable()).containsAll(pipeline.missing(each.predicate()))
                && Calls.isDeterministic(each, pipeline.planner().library())) {
            return members(each.list(), segment).stream()
                    .<Expression>map(member -> new Quantified(
                            each.quantifier(),
                            each.variable(),
                            new ListLiteral(List.of(new Variable(member))),
                            each.predicate()))
                    .toList();
        }
        return List.of();
    }

    /** The variables of a round whose values are always in the list. */
    private List<String> members(Expression list, Segment segment) {
        if (list instanceof Variable variable) {
            return segment.lists().groups().entrySet().stream()
                    .filter(group -> group.getValue().equals(variable.name()))
                    .map(Map.Entry::getKey)
                    .toList();
        }
        if (list instanceof FunctionCall call
                && call.arguments().size() == 1
                && isPathThrough(call.arguments().get(0), segment)) {
            return switch (call.name()) {
                case "nodes" -> segment.nodes();
                case "relationships" ->
                    segment.links().stream().map(Link::relationship).toList();
                default -> List.of();
            };
        }
        return List.of();
    }

    private boolean isPathThrough(Expression path, Segment segment) {
        return graph.paths().stream()
                .anyMatch(named -> path.equals(new Variable(named.variable()))
                        && Expressions.freeVariables(named.value())
                                .contains(segment.lists().trail()));
    }

    private Expression overAllRounds(Expression condition, Segment segment) {
        String round = pipeline.planner().fresh("round");
        Expression tested = condition;
        for (Map.Entry<String, String> group : segment.lists().groups().entrySet()) {
            tested = Conditions.let(
                    group.getKey(), new Subscript(new Variable(group.getValue()), new Variable(round)), tested);
        }
        Expression count = new FunctionCall(
                "size",
                false,
                List.of(new Variable(
                        segment.lists().groups().values().iterator().next())));
        Expression last = new Binary(BinaryOperator.SUBTRACT, count, new Literal(new IntegerValue(1)));
        Expression rounds = new FunctionCall("range", false, List.of(new Literal(new IntegerValue(0)), last));
        return new Quantified(Quantifier.ALL, round, rounds, tested);
    }
}
