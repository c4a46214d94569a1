package org.ontograph.store.pushdown;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.ontograph.cypher.plan.Effects;
import org.ontograph.cypher.plan.NestedStep;
import org.ontograph.cypher.plan.NestedStep.HashJoin;
import org.ontograph.cypher.plan.NestedStep.Rollup;
import org.ontograph.cypher.plan.Plan;
import org.ontograph.cypher.plan.QueryPlan;
import org.ontograph.cypher.plan.Step;

/** Walks a plan, and offers each place at which a fragment could start. */
public final class Fragments {
    /** Replaces the first of some steps by a fragment, or leaves them as they are. */
    @FunctionalInterface
    public interface Site {
        /**
         * @param before the steps of the same plan that come before them
         * @param results the variables that are read from the plan's rows
         * @param runsOnce whether the plan has a single argument row
         */
        void offer(List<Step> before, List<Step> steps, Set<String> results, boolean runsOnce);
    }

    private Fragments() {}

    public static QueryPlan rewrite(QueryPlan query, Site site) {
        return query.withRoot(rewrite(query.root(), Set.copyOf(query.results()), true, site));
    }

    public static Set<String> readBy(List<Step> steps, Collection<String> results) {
        Set<String> read = new HashSet<>(results);
        steps.forEach(step -> read.addAll(step.reads()));
        return read;
    }

    /** Steps from the first write on stay, since SQL does not see the deletions that a statement has yet to send. */
    private static Plan rewrite(Plan plan, Set<String> results, boolean runsOnce, Site site) {
        List<Step> steps = new ArrayList<>(plan.steps());
        for (int at = 0; at < steps.size() && !Effects.mayWrite(List.of(steps.get(at))); at++) {
            site.offer(List.copyOf(steps.subList(0, at)), steps.subList(at, steps.size()), results, runsOnce);
            if (steps.get(at) instanceof NestedStep nested) {
                Set<String> read = readBy(steps.subList(at + 1, steps.size()), results);
                if (nested instanceof Rollup rollup && rollup.subquery().collected() != null) {
                    read.add(rollup.subquery().collected());
                } else if (nested instanceof HashJoin join) {
                    read.addAll(join.buildKeys());
                }
                boolean once = nested instanceof HashJoin || (runsOnce && at == 0 && !(nested instanceof Rollup));
                steps.set(
                        at,
                        nested.withSubplans(nested.subplans().stream()
                                .map(subplan -> rewrite(subplan, read, once, site))
                                .toList()));
            }
        }
        return plan.withSteps(steps);
    }
}
