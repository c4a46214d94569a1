package org.ontograph.cypher.planner;

import java.util.List;
import org.ontograph.cypher.plan.Calls;
import org.ontograph.cypher.plan.RowStep.Call;
import org.ontograph.cypher.plan.RowStep.Order;
import org.ontograph.cypher.plan.RowStep.Project;
import org.ontograph.cypher.plan.RowStep.Slice;
import org.ontograph.cypher.plan.RowStep.Sort;
import org.ontograph.cypher.plan.Step;
import org.ontograph.cypher.routine.Library;
import org.ontograph.cypher.routine.Procedure;

/**
 * Tells a ranked procedure of the LIMIT that follows it, when the steps between keep its rows and their order.
 *
 * <pre>Call, Project*, Sort(score DESC)?, Slice  becomes  Call(cut = Slice), Project*, Sort?, Slice</pre>
 */
final class RankedCalls {
    private RankedCalls() {}

    static Call cut(Call call, Iterable<Step> following, Library library) {
        if (!(call.procedure().body() instanceof Procedure.Ranked)) {
            return call;
        }
        for (Step step : following) {
            if (step instanceof Slice slice && slice.limit() != null && Calls.isDeterministic(slice, library)) {
                return new Call(call.procedure(), call.arguments(), call.yields(), slice);
            }
            if (!(step instanceof Project || (step instanceof Sort sort && isByRank(sort, call)))) {
                break;
            }
        }
        return call;
    }

    private static boolean isByRank(Sort sort, Call call) {
        int rank = call.procedure().columns().size() - 1;
        return call.yields().stream()
                .anyMatch(yielded ->
                        yielded.column() == rank && sort.orders().equals(List.of(new Order(yielded.variable(), true))));
    }
}
