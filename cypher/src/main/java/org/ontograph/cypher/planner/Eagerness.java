package org.ontograph.cypher.planner;

import java.util.ArrayList;
import java.util.List;
import org.ontograph.cypher.plan.Effects;
import org.ontograph.cypher.plan.NestedStep;
import org.ontograph.cypher.plan.RowStep;
import org.ontograph.cypher.plan.Step;

/**
 * Cypher runs each clause for all rows before the next. Rows may stream through several steps at once instead, as long
 * as none of them writes what another touches.
 */
final class Eagerness {
    private Eagerness() {}

    /** The steps, with an {@link RowStep.Eager} wherever streaming could be seen. */
    static List<Step> separate(List<Step> steps) {
        if (!Effects.mayWrite(steps)) {
            return steps;
        }
        List<Step> separated = new ArrayList<>();
        Effects streaming = Effects.of(List.of());
        for (Step step : steps) {
            Effects effects = Effects.of(List.of(step));
            if (streaming.conflictsWith(effects)
                    || (step instanceof RowStep.Slice && streaming.writes())
                    || (step instanceof NestedStep.Transactions && streaming.searches())) {
                separated.add(new RowStep.Eager());
                streaming = Effects.of(List.of());
            }
            separated.add(step);
            streaming.include(effects);
            if (step instanceof NestedStep.Transactions) {
                streaming = Effects.of(List.of());
            }
        }
        return separated;
    }
}
