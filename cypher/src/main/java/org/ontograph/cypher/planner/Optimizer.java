package org.ontograph.cypher.planner;

import static org.ontograph.cypher.plan.Concatenation.concat;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.Expression.PathOf;
import org.ontograph.cypher.ast.Expression.SubqueryKind;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.PathPattern;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.plan.Calls;
import org.ontograph.cypher.plan.Effects;
import org.ontograph.cypher.plan.Link;
import org.ontograph.cypher.plan.MatchStep;
import org.ontograph.cypher.plan.MatchStep.Degree;
import org.ontograph.cypher.plan.MatchStep.Ends;
import org.ontograph.cypher.plan.MatchStep.Expand;
import org.ontograph.cypher.plan.MatchStep.Reach;
import org.ontograph.cypher.plan.MatchStep.Repeat;
import org.ontograph.cypher.plan.MatchStep.Shortest;
import org.ontograph.cypher.plan.NestedStep;
import org.ontograph.cypher.plan.NestedStep.Apply;
import org.ontograph.cypher.plan.NestedStep.HashJoin;
import org.ontograph.cypher.plan.NestedStep.Join;
import org.ontograph.cypher.plan.NestedStep.Rollup;
import org.ontograph.cypher.plan.NestedStep.Transactions;
import org.ontograph.cypher.plan.Plan;
import org.ontograph.cypher.plan.Route;
import org.ontograph.cypher.plan.RowStep.Aggregate;
import org.ontograph.cypher.plan.RowStep.Aggregation;
import org.ontograph.cypher.plan.RowStep.Binding;
import org.ontograph.cypher.plan.RowStep.Call;
import org.ontograph.cypher.plan.RowStep.Distinct;
import org.ontograph.cypher.plan.RowStep.Project;
import org.ontograph.cypher.plan.RowStep.Slice;
import org.ontograph.cypher.plan.Segment;
import org.ontograph.cypher.plan.Step;
import org.ontograph.cypher.routine.Library;

/** Walks a plan from its end, knowing what later steps can see, and replaces work that they cannot by less. */
final class Optimizer {

    private final Library library;

    Optimizer(Library library) {
        this.library = library;
    }

    /**
     * @param results the variables that are read from the plan's rows
     * @param repeatsMatter whether it can be seen how often the same row comes
     */
    Plan optimize(Plan plan, Collection<String> results, boolean repeatsMatter) {
        Set<String> live = new HashSet<>(results);
        boolean counted = repeatsMatter;
        Deque<Step> steps = new ArrayDeque<>();
        for (int i = plan.steps().size() - 1; i >= 0; i--) {
            Step step = plan.steps().get(i) instanceof Call call
                    ? RankedCalls.cut(call, steps, library)
                    : rewrite(plan.steps().get(i), live, counted);
            if (step != null && !isNeedless(step, plan.steps().subList(0, i), live)) {
                steps.addFirst(step);
                live.addAll(step.reads());
                counted = repeatsMatterTo(step, counted);
            }
        }
        return plan.withSteps(List.copyOf(steps));
    }

    private @Nullable Step rewrite(Step step, Set<String> live, boolean counted) {
        if (step instanceof Project project) {
            return withoutUnreadCopies(project, live);
        } else if (step instanceof Repeat repeat) {
            return rewrite(repeat, live, counted);
        } else if (step instanceof Shortest shortest) {
            return withoutUnreadLists(shortest, live);
        } else if (step instanceof Rollup rollup) {
            return asDegree(rollup);
        } else if (step instanceof HashJoin join) {
            return withoutUnreadPayload(join, live, counted);
        } else if (step instanceof Apply apply && (apply.join() == Join.SEMI || apply.join() == Join.ANTI)) {
            // Like the plan of a rollup, its plan was optimized when it was made.
            return apply;
        } else if (step instanceof NestedStep nested) {
            boolean seen = counted || step instanceof Transactions;
            return nested.withSubplans(nested.subplans().stream()
                    .map(plan -> optimize(plan, live, seen))
                    .toList());
        }
        return step;
    }

    private HashJoin withoutUnreadPayload(HashJoin join, Set<String> live, boolean counted) {
        List<String> payload = join.payload().stream().filter(live::contains).toList();
        List<String> read = concat(payload, join.buildKeys());
        return new HashJoin(optimize(join.build(), read, counted), join.probeKeys(), join.buildKeys(), payload);
    }

    /** A relationship that a pattern found has its ends, so binding those for nobody changes nothing. */
    private static boolean isNeedless(Step step, List<Step> before, Set<String> live) {
        return step instanceof Ends ends
                && ends.direction() != Direction.BOTH
                && Collections.disjoint(ends.binds(), live)
                && before.stream()
                        .anyMatch(found ->
                                found instanceof MatchStep && found.binds().contains(ends.relationship()));
    }

    private static @Nullable Step withoutUnreadCopies(Project project, Set<String> live) {
        Set<String> read = project.reads();
        List<Binding> kept = project.bindings().stream()
                .filter(binding -> !(binding.value() instanceof PathOf
                                || binding.value() instanceof Literal
                                || binding.value() instanceof Variable)
                        || live.contains(binding.variable())
                        || read.contains(binding.variable()))
                .toList();
        return kept.isEmpty() ? null : new Project(kept);
    }

    /** When nobody sees the trails, nor how many there are, each node that they reach need be visited only once. */
    private static Step rewrite(Repeat repeat, Set<String> live, boolean counted) {
        Segment segment = repeat.segment().withLists(repeat.segment().lists().retain(live));
        if (counted
                || !segment.lists().equals(Segment.Lists.NONE)
                || !segment.conditions().isEmpty()
                || segment.links().size() > 1
                || segment.rounds().min() > 1
                || segment.mode() != PathPattern.Mode.TRAIL) {
            return new Repeat(repeat.from(), segment, repeat.to());
        }
        Link link = segment.links().get(0);
        return new Reach(
                repeat.from(),
                link.direction(),
                link.types(),
                segment.rounds().min(),
                segment.rounds().max(),
                repeat.to());
    }

    private static Step withoutUnreadLists(Shortest shortest, Set<String> live) {
        Set<String> read = new HashSet<>(live);
        read.addAll(shortest.reads());
        List<Segment> segments = shortest.route().segments().stream()
                .map(segment -> segment.withLists(segment.lists().retain(read)))
                .toList();
        return new Shortest(
                new Route(shortest.route().stops(), segments),
                shortest.into(),
                shortest.selector(),
                shortest.conditions());
    }

    private static Step asDegree(Rollup rollup) {
        List<Step> steps = rollup.subquery().plan().steps();
        if (rollup.subquery().kind() == SubqueryKind.COUNT
                && steps.size() == 1
                && steps.get(0) instanceof Expand expand
                && !expand.into()) {
            return new Degree(
                    expand.from(), expand.link().direction(), expand.link().types(), rollup.variable());
        }
        return rollup;
    }

    private boolean repeatsMatterTo(Step step, boolean afterwards) {
        if (!Calls.isDeterministic(step, library) || step instanceof Slice || Effects.mayWrite(List.of(step))) {
            return true;
        }
        if (step instanceof Aggregate aggregate) {
            return !aggregate.aggregations().stream().map(Aggregation::call).allMatch(Calls::ignoresRepeats);
        }
        return !(step instanceof Distinct) && afterwards;
    }
}
