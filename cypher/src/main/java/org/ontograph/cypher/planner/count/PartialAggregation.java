package org.ontograph.cypher.planner.count;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Case;
import org.ontograph.cypher.ast.Expression.FunctionCall;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.Expression.Property;
import org.ontograph.cypher.ast.Expression.Unary;
import org.ontograph.cypher.ast.Expression.UnaryOperator;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.Expression.When;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.plan.Calls;
import org.ontograph.cypher.plan.CountedPattern;
import org.ontograph.cypher.plan.CountedPattern.Sum;
import org.ontograph.cypher.plan.NestedStep.FactorizedCount;
import org.ontograph.cypher.plan.Plan;
import org.ontograph.cypher.plan.RowStep.Aggregate;
import org.ontograph.cypher.plan.RowStep.Aggregation;
import org.ontograph.cypher.plan.RowStep.Binding;
import org.ontograph.cypher.plan.RowStep.Project;
import org.ontograph.cypher.plan.Step;
import org.ontograph.cypher.value.IntegerValue;

/** An aggregate in two halves: one gives counts and sums in place of a pattern's matches, and the other adds those up. */
final class PartialAggregation {
    private static final Expression ZERO = new Literal(new IntegerValue(0));
    private static final Expression ONE = new Literal(new IntegerValue(1));

    private final ShapeReader shape;
    private final Function<String, String> fresh;
    private final String count;
    private final List<Sum> sums = new ArrayList<>();

    /** What a single match gives for the count and each sum, for when the matches are listed after all. */
    private final List<Binding> perMatch = new ArrayList<>();

    private final FactorizedCount below;
    private final Aggregate above;

    private PartialAggregation(Plan matching, List<Step> between, Aggregate aggregate, Function<String, String> fresh) {
        this.shape = new ShapeReader(matching);
        this.fresh = fresh;
        this.count = fresh.apply("count");
        perMatch.add(new Binding(count, ONE));
        above = new Aggregate(
                aggregate.keys(),
                aggregate.aggregations().stream()
                        .map(each -> new Aggregation(each.variable(), split(each)))
                        .toList());
        Set<String> kept = new LinkedHashSet<>(above.reads());
        between.forEach(step -> kept.addAll(step.reads()));
        kept.removeIf(variable -> !shape.binds(variable));
        List<Step> listing = new ArrayList<>(matching.steps());
        listing.add(new Project(perMatch));
        below = new FactorizedCount(shape.pattern(kept, count, sums), matching.withSteps(listing));
    }

    /**
     * @param between the steps that compute the aggregate's keys
     * @param fresh gives a new variable, named after a hint
     */
    static Optional<PartialAggregation> of(
            Plan matching, List<Step> between, Aggregate aggregate, Function<String, String> fresh) {
        try {
            return Optional.of(new PartialAggregation(matching, between, aggregate, fresh));
        } catch (NotCountable e) {
            return Optional.empty();
        }
    }

    /** Where nothing is counted, finding the distinct pairs of two nodes walks every path between them, as listing does. */
    boolean pays() {
        CountedPattern pattern = below.pattern();
        return !sums.isEmpty()
                || above.reads().contains(count)
                || pattern.keys().size() <= (pattern.anchor() == null ? 1 : 0);
    }

    FactorizedCount below() {
        return below;
    }

    Aggregate above() {
        return above;
    }

    /** The call that remains of an aggregation. */
    private FunctionCall split(Aggregation aggregation) {
        FunctionCall call = aggregation.call();
        if (Calls.ignoresRepeats(call)) {
            return call;
        }
        boolean counts = call.name().equals("count");
        NotCountable.unless(counts || call.name().equals("sum"));
        Expression operand = call.arguments().get(0);
        if (counts
                && operand instanceof Variable variable
                && shape.binds(variable.name())
                && shape.isMandatory(variable.name())) {
            return sumOf(new Variable(count));
        }
        Set<String> read = Expressions.freeVariables(operand);
        if (counts && (read.size() != 1 || !shape.binds(read.iterator().next()))) {
            return sumOf(
                    operand instanceof Literal literal && !literal.value().isNull()
                            ? new Variable(count)
                            : unlessNull(operand, new Variable(count)));
        }
        NotCountable.unless(read.size() == 1);
        String element = read.iterator().next();
        NotCountable.unless(shape.isMandatory(element) || isNullWithItsVariable(operand));
        String partial = fresh.apply(aggregation.variable());
        Expression value = counts ? unlessNull(operand, ONE) : operand;
        sums.add(shape.sum(partial, element, counts && operand instanceof Variable ? null : value));
        perMatch.add(new Binding(partial, value));
        return sumOf(new Variable(partial));
    }

    private static boolean isNullWithItsVariable(Expression expression) {
        return expression instanceof Variable
                || (expression instanceof Property property && isNullWithItsVariable(property.subject()));
    }

    private static Expression unlessNull(Expression tested, Expression value) {
        return new Case(List.of(new When(new Unary(UnaryOperator.IS_NULL, tested), ZERO)), value);
    }

    private static FunctionCall sumOf(Expression value) {
        return new FunctionCall("sum", false, List.of(value));
    }
}
