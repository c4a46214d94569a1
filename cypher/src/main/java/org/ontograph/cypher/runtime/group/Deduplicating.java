package org.ontograph.cypher.runtime.group;

import java.util.ArrayList;
import java.util.List;
import org.ontograph.cypher.plan.RowStep;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Operator;
import org.ontograph.cypher.runtime.flow.RowCursor;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.value.Value;

/** DISTINCT. Rows stream through for as long as their keys fit in memory. */
public final class Deduplicating implements Operator {
    private final int[] keys;

    public Deduplicating(RowStep.Distinct distinct, Compilation compilation) {
        keys = compilation.slots(distinct.keys());
    }

    @Override
    public Rows open(Rows input, Arguments arguments) {
        return new FirstRows(input, arguments);
    }

    private final class FirstRows implements Rows {
        private final Rows input;
        private final RowCursor cursor;
        private final Arguments arguments;
        private Deduplicator seen;
        private int argument;
        private boolean isExhausted;

        /** What had overflowed of the last argument. */
        private Rows late = List::of;

        FirstRows(Rows input, Arguments arguments) {
            this.input = input;
            cursor = new RowCursor(input);
            this.arguments = arguments;
            seen = new Deduplicator(keys, 0, arguments);
        }

        @Override
        public List<Value[]> next() {
            List<Value[]> rows = late.next();
            while (rows.isEmpty() && !isExhausted) {
                isExhausted = !cursor.hasNext();
                if (isExhausted) {
                    late = seen.finish();
                }
                List<Value[]> kept = take();
                rows = kept.isEmpty() ? late.next() : kept;
            }
            return rows;
        }

        /** Goes on in the batch, up to the end of an argument that has late rows. */
        private List<Value[]> take() {
            List<Value[]> kept = new ArrayList<>();
            for (; cursor.hasBuffered(); cursor.advance()) {
                Value[] row = cursor.peek();
                if (arguments.indexOf(row) != argument) {
                    boolean hasLateRows = seen.hasOverflowed();
                    argument = arguments.indexOf(row);
                    late = seen.finish();
                    seen = new Deduplicator(keys, 0, arguments);
                    if (hasLateRows) {
                        break;
                    }
                }
                if (seen.add(row)) {
                    kept.add(row);
                }
            }
            return kept;
        }

        @Override
        public void skipThrough(int skipped) {
            input.skipThrough(skipped);
        }
    }
}
