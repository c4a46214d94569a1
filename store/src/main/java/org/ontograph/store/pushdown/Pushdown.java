package org.ontograph.store.pushdown;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.ontograph.cypher.plan.Fragment;
import org.ontograph.cypher.plan.MatchStep;
import org.ontograph.cypher.plan.MatchStep.Expand;
import org.ontograph.cypher.plan.MatchStep.Seek;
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
        return Fragments.rewrite(query, new Pushdown(catalog, library)::offer);
    }

    private void offer(List<Step> before, List<Step> steps, Set<String> results, boolean runsOnce) {
        Step step = steps.get(0);
        boolean onlyRow = runsOnce && before.isEmpty();
        if (step instanceof Expand
                || (onlyRow && (MatchTranslator.scanOf(step, library) != null || step instanceof Seek))) {
            push(steps, results, before.isEmpty(), onlyRow);
        }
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
        Fragment fragment =
                new SqlFragment(block, Fragments.readBy(steps, results), Fragments.readBy(readers, results), MOST_ROWS);
        steps.add(0, new Pushed(fragment, original));
    }
}
