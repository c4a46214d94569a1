package org.ontograph.cypher.planner.count;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.ontograph.cypher.ast.Expression.FunctionCall;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.Expression.SubqueryKind;
import org.ontograph.cypher.ast.Rules.Rule;
import org.ontograph.cypher.plan.Calls;
import org.ontograph.cypher.plan.Effects;
import org.ontograph.cypher.plan.MatchStep;
import org.ontograph.cypher.plan.NestedStep;
import org.ontograph.cypher.plan.NestedStep.Apply;
import org.ontograph.cypher.plan.NestedStep.FactorizedCount;
import org.ontograph.cypher.plan.NestedStep.HashJoin;
import org.ontograph.cypher.plan.NestedStep.Join;
import org.ontograph.cypher.plan.NestedStep.Rollup;
import org.ontograph.cypher.plan.Plan;
import org.ontograph.cypher.plan.QueryPlan;
import org.ontograph.cypher.plan.RowStep.Aggregate;
import org.ontograph.cypher.plan.RowStep.Aggregation;
import org.ontograph.cypher.plan.RowStep.Filter;
import org.ontograph.cypher.plan.RowStep.Project;
import org.ontograph.cypher.plan.Step;
import org.ontograph.cypher.routine.Library;
import org.ontograph.cypher.value.BooleanValue;

/**
 * Moves an aggregate below the pattern whose rows it only counts or sums.
 *
 * <pre>
 * Scan Expand Expand Filter    Project(key)  Aggregate(key; count(*), sum(x.p))
 * FactorizedCount(n, s)        Project(key)  Aggregate(key; sum(n), sum(s))
 * </pre>
 *
 * It takes the longest run of steps that is such a pattern; the steps before it give it its input rows.
 */
public final class Factorization {
    private static final int MOST_STEPS = 64;

    private final Library library;
    private final boolean isForced;
    private final Set<String> taken = new HashSet<>();

    private Factorization(Library library, boolean isForced) {
        this.isForced = isForced;
        this.library = library;
    }

    public static QueryPlan rewrite(QueryPlan query, Library library) {
        if (!query.rules().allows(Rule.FACTORIZATION)) {
            return query;
        }
        Factorization pass = new Factorization(library, query.rules().forces(Rule.FACTORIZATION));
        pass.noteVariables(query.root());
        return query.withRoot(pass.rewrite(query.root()));
    }

    /** Steps from the first write on stay, since a topology does not show the statement's own writes. */
    private Plan rewrite(Plan plan) {
        List<Step> steps = new ArrayList<>();
        boolean hasWritten = false;
        for (Step step : plan.steps()) {
            hasWritten = hasWritten || Effects.mayWrite(List.of(step));
            if (hasWritten) {
                steps.add(step);
            } else if (step instanceof Aggregate aggregate) {
                steps.add(moveBelow(aggregate, steps, plan));
            } else if (step instanceof NestedStep nested) {
                steps.add(asCount(nested)
                        .orElseGet(() -> nested.withSubplans(
                                nested.subplans().stream().map(this::rewrite).toList())));
            } else {
                steps.add(step);
            }
        }
        return plan.withSteps(steps);
    }

    /** Replaces the pattern among the steps before an aggregate, if there is one, and gives the aggregate that then follows. */
    private Aggregate moveBelow(Aggregate aggregate, List<Step> before, Plan plan) {
        int end = before.size();
        for (int at = end - 1;
                at >= 0 && (before.get(at) instanceof Project || before.get(at) instanceof Filter);
                at--) {
            end = before.get(at) instanceof Project ? at : end;
        }
        int first = end;
        while (first > Math.max(0, end - MOST_STEPS) && mayMatch(before.get(first - 1))) {
            first--;
        }
        if (!Calls.isDeterministic(aggregate, library)
                || !before.subList(first, before.size()).stream()
                        .allMatch(step -> Calls.isDeterministic(step, library))) {
            return aggregate;
        }
        for (int start = first; start < end; start++) {
            List<Step> matching = before.subList(start, end);
            Optional<PartialAggregation> split = PartialAggregation.of(
                    plan.withSteps(matching), before.subList(end, before.size()), aggregate, this::fresh);
            if (split.isPresent() && (isForced || split.get().pays())) {
                matching.clear();
                before.add(start, split.get().below());
                return split.get().above();
            }
        }
        return aggregate;
    }

    /** A {@code COUNT} subquery that starts at a node of each row is counted for a batch of rows at once. */
    private Optional<NestedStep> asCount(NestedStep step) {
        if (!(step instanceof Rollup rollup)
                || rollup.subquery().kind() != SubqueryKind.COUNT
                || !rollup.unless().isEmpty()) {
            return Optional.empty();
        }
        Plan plan = rollup.subquery().plan();
        FunctionCall countAll = new FunctionCall("count", false, List.of(new Literal(BooleanValue.TRUE)));
        List<Step> steps = new ArrayList<>(plan.steps());
        steps.add(moveBelow(
                new Aggregate(List.of(), List.of(new Aggregation(rollup.variable(), countAll))), steps, plan));
        return steps.get(0) instanceof FactorizedCount count
                        && count.pattern().anchor() != null
                        && count.pattern().constants().isEmpty()
                ? Optional.of(new Apply(plan.withSteps(steps), Join.INNER, false))
                : Optional.empty();
    }

    private static boolean mayMatch(Step step) {
        return step instanceof MatchStep || step instanceof Filter || step instanceof Apply || step instanceof HashJoin;
    }

    private void noteVariables(Plan plan) {
        for (Step step : plan.steps()) {
            taken.addAll(step.binds());
            step.subplans().forEach(this::noteVariables);
        }
    }

    private String fresh(String hint) {
        String name = "partial " + hint;
        for (int number = 1; !taken.add(name); number++) {
            name = "partial " + hint + "_" + number;
        }
        return name;
    }
}
