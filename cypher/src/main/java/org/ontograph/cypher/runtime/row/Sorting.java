package org.ontograph.cypher.runtime.row;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.plan.Calls;
import org.ontograph.cypher.plan.RowStep;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Evaluator;
import org.ontograph.cypher.runtime.flow.Folding;
import org.ontograph.cypher.runtime.flow.Operator;
import org.ontograph.cypher.runtime.flow.RowBuffer;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.value.Ordering;
import org.ontograph.cypher.value.Value;

/** Sorts rows. Before a LIMIT it holds only those that can still come first. */
public final class Sorting implements Operator {
    private static final int FEWEST_SPARE_ROWS = 32;

    private final int[] slots;
    private final boolean[] descending;
    private final @Nullable Slicing slicing;

    /** @param following the step that takes the sorted rows, if that is a slice */
    public Sorting(RowStep.Sort sort, RowStep.@Nullable Slice following, Compilation compilation) {
        slots = compilation.slots(
                sort.orders().stream().map(RowStep.Order::variable).toList());
        descending = new boolean[slots.length];
        for (int i = 0; i < slots.length; i++) {
            descending[i] = sort.orders().get(i).descending();
        }
        slicing = following == null || !Calls.isDeterministic(following, compilation.library())
                ? null
                : new Slicing(following, compilation);
    }

    @Override
    public Rows open(Rows input, Arguments arguments) {
        return new Folding(input, arguments, argument -> {
            long end =
                    slicing == null ? Long.MAX_VALUE : slicing.window(arguments).end();
            return new FirstRows(arguments, end);
        });
    }

    private int compare(Value[] one, Value[] other) {
        for (int i = 0; i < slots.length; i++) {
            int order = Ordering.compare(Evaluator.read(one, slots[i]), Evaluator.read(other, slots[i]));
            if (order != 0) {
                return descending[i] ? -order : order;
            }
        }
        return 0;
    }

    private final class FirstRows implements Folding.Fold {
        private final RowBuffer buffer;
        private final Guard guard;
        private final long wanted;
        private Value @Nullable [] worstKept;

        FirstRows(Arguments arguments, long wanted) {
            this.buffer = new RowBuffer(arguments);
            this.guard = arguments.execution().guard();
            this.wanted = Math.max(1, wanted);
        }

        @Override
        public boolean add(Value[] row) {
            if (worstKept == null || compare(row, worstKept) < 0) {
                buffer.add(row);
                if (buffer.rows().size() - wanted >= Math.max(wanted, FEWEST_SPARE_ROWS)) {
                    List<Value[]> kept = finish();
                    worstKept = kept.get(kept.size() - 1);
                }
            }
            return true;
        }

        @Override
        public List<Value[]> finish() {
            buffer.rows().sort((one, other) -> {
                guard.poll();
                return compare(one, other);
            });
            buffer.truncate((int) Math.min(wanted, buffer.rows().size()));
            return buffer.rows();
        }
    }
}
