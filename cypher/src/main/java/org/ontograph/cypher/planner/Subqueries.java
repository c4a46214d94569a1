package org.ontograph.cypher.planner;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.plan.Effects;
import org.ontograph.cypher.plan.NestedStep;
import org.ontograph.cypher.plan.NestedStep.Apply;
import org.ontograph.cypher.plan.Plan;
import org.ontograph.cypher.plan.Step;
import org.ontograph.cypher.plan.WriteStep.Merge;
import org.ontograph.cypher.plan.WriteStep.NewNode;

/** Decides whether a subquery can run for many rows at once. */
final class Subqueries {
    private Subqueries() {}

    /**
     * Cypher runs a subquery to its end for each row in turn. Running each step for all rows in turn gives the same
     * graph and rows, unless one step writes what another touches.
     */
    static Apply apply(Plan plan, NestedStep.Join join) {
        return new Apply(plan, join, Effects.mayWrite(plan.steps()) && hasConflict(plan.steps()));
    }

    private static boolean hasConflict(List<Step> steps) {
        List<Effects> effects =
                steps.stream().map(step -> Effects.of(List.of(step))).toList();
        for (int later = 0; later < steps.size(); later++) {
            if (steps.get(later) instanceof NestedStep.Union
                    && effects.get(later).writes()) {
                return true;
            }
            for (int earlier = 0; earlier < later; earlier++) {
                if (effects.get(earlier).conflictsWith(effects.get(later))
                        && !mergeAlike(steps.get(earlier), steps.get(later))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Two bare merges of a node by the same labels and keys make the same nodes in either order. */
    private static boolean mergeAlike(Step first, Step second) {
        NewNode one = bareNode(first);
        NewNode other = bareNode(second);
        return one != null
                && other != null
                && one.names().equals(other.names())
                && keys(one).equals(keys(other));
    }

    private static @Nullable NewNode bareNode(Step step) {
        return step instanceof Merge merge
                        && merge.onCreate().assignments().isEmpty()
                        && merge.onMatch().assignments().isEmpty()
                        && merge.create().creations().size() == 1
                        && merge.create().creations().get(0) instanceof NewNode node
                        && node.names().stream().allMatch(name -> Effects.literal(name) != null)
                ? node
                : null;
    }

    private static List<String> keys(NewNode node) {
        return Merge.entries(node).stream().map(Expression.MapEntry::key).toList();
    }
}
