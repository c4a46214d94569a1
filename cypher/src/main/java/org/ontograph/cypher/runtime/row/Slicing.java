package org.ontograph.cypher.runtime.row;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.plan.RowStep;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Evaluator;
import org.ontograph.cypher.runtime.flow.Operator;
import org.ontograph.cypher.runtime.flow.RowCounts;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.Value;

/** SKIP and LIMIT. */
public final class Slicing implements Operator {
    /** The positions of the rows that are kept, from the first up to the end. */
    record Window(long first, long end) {}

    private final Evaluator skip;
    private final Evaluator limit;

    public Slicing(RowStep.Slice slice, Compilation compilation) {
        skip = compilation.evaluator(Objects.requireNonNullElse(slice.skip(), integer(0)));
        limit = compilation.evaluator(Objects.requireNonNullElse(slice.limit(), integer(Long.MAX_VALUE)));
    }

    @Override
    public Rows open(Rows input, Arguments arguments) {
        return Rows.deferred(() -> new Sliced(input, arguments, window(arguments)));
    }

    /** How many rows of an argument it looks at. */
    public long end(Arguments arguments) {
        return window(arguments).end();
    }

    private Window window(Arguments arguments) {
        long first = RowCounts.evaluate("SKIP", skip, 0, arguments);
        long size = RowCounts.evaluate("LIMIT", limit, 0, arguments);
        return new Window(first, first + Math.min(size, Long.MAX_VALUE - first));
    }

    private static Expression integer(long value) {
        return new Expression.Literal(new IntegerValue(value));
    }

    /** It reads at least once, even under LIMIT 0, since that is what runs the writes before it. */
    private static final class Sliced implements Rows {
        private final Rows input;
        private final Arguments arguments;
        private final Window window;
        private int argument;
        private long position;
        private boolean done;

        Sliced(Rows input, Arguments arguments, Window window) {
            this.input = input;
            this.arguments = arguments;
            this.window = window;
            if (window.end() < BATCH) {
                input.expectFew(window.end() * arguments.size());
            }
        }

        @Override
        public List<Value[]> next() {
            List<Value[]> kept = new ArrayList<>();
            while (kept.isEmpty() && !done) {
                List<Value[]> batch = input.next();
                batch.forEach(row -> take(row, kept));
                boolean full = position >= window.end();
                done = batch.isEmpty() || (full && argument == arguments.size() - 1);
                if (full) {
                    input.skipThrough(argument);
                }
            }
            return kept;
        }

        private void take(Value[] row, List<Value[]> kept) {
            int index = arguments.indexOf(row);
            if (index != argument) {
                argument = index;
                position = 0;
            }
            if (position >= window.first() && position < window.end()) {
                kept.add(row);
            }
            position++;
        }
    }
}
