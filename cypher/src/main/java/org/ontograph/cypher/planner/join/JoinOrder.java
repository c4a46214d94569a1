package org.ontograph.cypher.planner.join;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.plan.Connection;

/**
 * The moves that match some parts of a pattern, and what they are expected to give and cost.
 *
 * @param before null if there is no move before the last
 */
public record JoinOrder(@Nullable JoinOrder before, @Nullable Move last, double rows, double cost) {
    public sealed interface Move {}

    public record Access(AccessPath path) implements Move {}

    /** Its start is bound, or else its relationship. */
    public record Traverse(Connection connection) implements Move {}

    /** Matches other parts by themselves, and joins them where each pair of keys is equal. */
    public record Build(JoinOrder order, List<JoinKey> keys) implements Move {}

    public record JoinKey(Expression probe, Expression build) {}

    /** First to last. */
    public List<Move> moves() {
        Deque<Move> moves = new ArrayDeque<>();
        for (JoinOrder order = this; order != null && order.last != null; order = order.before) {
            moves.addFirst(order.last);
        }
        return List.copyOf(moves);
    }

    JoinOrder then(Move move, double rowsAfter, double moveCost) {
        return new JoinOrder(this, move, rowsAfter, cost + moveCost);
    }
}
