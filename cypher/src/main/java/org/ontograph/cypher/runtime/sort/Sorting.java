package org.ontograph.cypher.runtime.sort;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.plan.Calls;
import org.ontograph.cypher.plan.RowStep;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Folding;
import org.ontograph.cypher.runtime.flow.Operator;
import org.ontograph.cypher.runtime.flow.RowBuffer;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.runtime.flow.RunLocal;
import org.ontograph.cypher.runtime.flow.SortBound;
import org.ontograph.cypher.runtime.row.Slicing;
import org.ontograph.cypher.runtime.spill.RunMerger;
import org.ontograph.cypher.runtime.spill.SpillBudget;
import org.ontograph.cypher.runtime.spill.SpillFile;
import org.ontograph.cypher.runtime.spill.SpilledRows;
import org.ontograph.cypher.value.Value;

/** Sorts rows, as runs on disk once they outgrow memory. Before a LIMIT it holds only those that can still come first. */
public final class Sorting implements Operator {
    private static final int FEWEST_SPARE_ROWS = 32;

    private final RowOrder order;
    private final @Nullable Slicing slicing;
    private final RunLocal<SortBound> bound;

    /** @param following the step that takes the sorted rows, if that is a slice */
    public Sorting(RowStep.Sort sort, RowStep.@Nullable Slice following, Compilation compilation) {
        order = new RowOrder(sort.orders(), compilation);
        bound = compilation.boundOf(sort);
        slicing = following == null || !Calls.isDeterministic(following, compilation.library())
                ? null
                : new Slicing(following, compilation);
    }

    @Override
    public Rows open(Rows input, Arguments arguments) {
        return new Folding(
                input,
                arguments,
                argument -> new FirstRows(arguments, slicing == null ? Long.MAX_VALUE : slicing.end(arguments)));
    }

    private final class FirstRows implements Folding.Fold {
        private final Arguments arguments;
        private final RowBuffer buffer;
        private final Guard guard;
        private final long wanted;
        private final SortBound published;
        private final List<SpilledRows> runs = new ArrayList<>();
        private @Nullable SpillFile file;
        private Value @Nullable [] worstKept;

        FirstRows(Arguments arguments, long wanted) {
            this.arguments = arguments;
            this.buffer = new RowBuffer(arguments);
            this.guard = arguments.execution().guard();
            this.wanted = Math.max(1, wanted);
            // An earlier run leaves its bound behind if it fails, which an OR around a subquery may forgive.
            SortBound shared = arguments.execution().get(bound);
            shared.set(null);
            // The input runs ahead into the rows of later arguments, to which this one's bound does not apply.
            published = arguments.size() == 1 ? shared : new SortBound();
        }

        @Override
        public boolean add(Value[] row) {
            if (worstKept == null || order.compare(row, worstKept) < 0) {
                buffer.add(row);
                if (buffer.rows().size() - wanted >= Math.max(wanted, FEWEST_SPARE_ROWS)) {
                    sortAndCut();
                    worstKept = buffer.rows().get(buffer.rows().size() - 1);
                    published.set(order.value(worstKept, 0));
                } else if (SpillBudget.isSpent(buffer.held(), guard)) {
                    spill();
                }
            }
            return true;
        }

        @Override
        public Rows finish() {
            published.set(null);
            if (file == null) {
                sortAndCut();
                return Rows.of(buffer.rows()).atEnd(buffer::takeAll);
            }
            spill();
            return RunMerger.of(runs, order, file).atEnd(file::close);
        }

        private void sortAndCut() {
            RadixSort.sort(buffer.rows(), order, guard);
            buffer.truncate((int) Math.min(wanted, buffer.rows().size()));
        }

        private void spill() {
            if (file == null) {
                file = new SpillFile(arguments);
            }
            sortAndCut();
            List<Value[]> rows = buffer.takeAll();
            runs.add(file.newRun().addAll(Rows.of(rows)));
            rows.clear();
        }
    }
}
