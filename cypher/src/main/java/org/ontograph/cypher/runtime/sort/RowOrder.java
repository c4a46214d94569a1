package org.ontograph.cypher.runtime.sort;

import java.util.Comparator;
import java.util.List;
import org.ontograph.cypher.plan.RowStep;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Evaluator;
import org.ontograph.cypher.value.Ordering;
import org.ontograph.cypher.value.Value;

/** The order of an ORDER BY. */
final class RowOrder implements Comparator<Value[]> {
    private final int[] slots;
    private final boolean[] descending;

    RowOrder(List<RowStep.Order> orders, Compilation compilation) {
        slots = compilation.slots(orders.stream().map(RowStep.Order::variable).toList());
        descending = new boolean[slots.length];
        for (int i = 0; i < slots.length; i++) {
            descending[i] = orders.get(i).descending();
        }
    }

    int columns() {
        return slots.length;
    }

    boolean isDescending(int column) {
        return descending[column];
    }

    Value value(Value[] row, int column) {
        return Evaluator.read(row, slots[column]);
    }

    @Override
    public int compare(Value[] one, Value[] other) {
        return compareFrom(0, one, other);
    }

    int compareFrom(int first, Value[] one, Value[] other) {
        for (int column = first; column < slots.length; column++) {
            int order = Ordering.compare(value(one, column), value(other, column));
            if (order != 0) {
                return descending[column] ? -order : order;
            }
        }
        return 0;
    }
}
