package org.ontograph.store.pushdown;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.ontograph.cypher.plan.Effects;
import org.ontograph.cypher.plan.Fragment;
import org.ontograph.cypher.plan.MatchStep;
import org.ontograph.cypher.plan.MatchStep.Expand;
import org.ontograph.cypher.plan.MatchStep.Seek;
import org.ontograph.cypher.plan.NestedStep;
import org.ontograph.cypher.plan.NestedStep.HashJoin;
import org.ontograph.cypher.plan.Plan;
import org.ontograph.cypher.plan.Pushed;
import org.ontograph.cypher.plan.QueryPlan;
import org.ontograph.cypher.plan.Step;
import org.ontograph.cypher.routine.Library;
import org.ontograph.store.catalog.GraphCatalog;

/** Replaces the longest runs of steps that SQL can do by fragments. */
public final class Pushdown {
    /** More rows than this stream better in batches. */
    private static final int MOST_ROWS = 8192;

    private final GraphCatalog catalog;
    private final Library library;

    private Pushdown(GraphCatalog catalog, Library library) {
        this.catalog = catalog;
        this.library = library;
    }

    public static QueryPlan rewrite(QueryPlan query, GraphCatalog catalog, Library library) {
        Set<String> results = Set.copyOf(query.results());
        return query.withRoot(new Pushdown(catalog, library).rewrite(query.root(), results, true));
    }

    /** Steps from the first write on stay, since SQL does not see the deletions that a statement has yet to send. */
    private Plan rewrite(Plan plan, Set<String> results, boolean isRoot) {
        List<Step> steps = new ArrayList<>(plan.steps());
        for (int at = 0; at < steps.size() && !Effects.mayWrite(List.of(steps.get(at))); at++) {
            Step step = steps.get(at);
            boolean onlyRow = isRoot && at == 0;
            if (step instanceof Expand
                    || (onlyRow && (MatchTranslator.scanOf(step, library) != null || step instanceof Seek))) {
                push(steps.subList(at, steps.size()), results, at == 0, onlyRow);
            } else if (step instanceof NestedStep nested) {
                Set<String> read = readBy(steps.subList(at + 1, steps.size()), results);
                if (nested instanceof NestedStep.Rollup rollup
                        && rollup.subquery().collected() != null) {
                    read.add(rollup.subquery().collected());
                } else if (nested instanceof HashJoin join) {
                    read.addAll(join.buildKeys());
                }
                boolean runsOnce = nested instanceof HashJoin || (onlyRow && !(nested instanceof NestedStep.Rollup));
                steps.set(
                        at,
                        nested.withSubplans(nested.subplans().stream()
                                .map(subplan -> rewrite(subplan, read, runsOnce))
                                .toList()));
            }
        }
        return plan.withSteps(steps);
    }

    /**
     * Replaces the first of the steps.
     *
     * @param perArgument whether each input row is an argument, so that it may be aggregated by itself
     */
    private void push(List<Step> steps, Set<String> results, boolean perArgument, boolean onlyRow) {
        if (IndexOrder.push(steps, results, new Statement(catalog, library), false)) {
            return;
        }
        Block block = new Block(new Statement(catalog, library));
        List<Step> original = new ArrayList<>();
        StepTranslator translator = new StepTranslator(block);
        translator.take(steps, original, perArgument);
        if (original.isEmpty() || (original.size() == 1 && !onlyRow)) {
            steps.addAll(0, original);
            return;
        }
        translator.limitFor(steps);
        List<Step> readers =
                steps.stream().filter(step -> !(step instanceof MatchStep)).toList();
        Fragment fragment = new SqlFragment(block, readBy(steps, results), readBy(readers, results), MOST_ROWS);
        steps.add(0, new Pushed(fragment, original));
    }

    static Set<String> readBy(List<Step> steps, Collection<String> results) {
        Set<String> read = new HashSet<>(results);
        steps.forEach(step -> read.addAll(step.reads()));
        return read;
    }
}
