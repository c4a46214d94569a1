package org.ontograph.cypher.planner.join;

import java.util.List;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.plan.MatchStep;
import org.ontograph.cypher.plan.MatchStep.Scan;

/**
 * A way to bind a node or a relationship that nothing leads to.
 *
 * @param met the conditions that the step makes needless
 * @param found how many entities it gives for one row
 * @param cost for all rows
 */
public record AccessPath(MatchStep.Lookup step, List<Expression> met, double found, double cost) {
    /** Whether it finds entities by a value, rather than going through them. */
    public boolean isSeek() {
        return !(step instanceof Scan);
    }
}
