package org.ontograph.cypher.runtime.flow;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.ontograph.cypher.plan.Pushed;
import org.ontograph.cypher.plan.Step;
import org.ontograph.cypher.value.Value;

/** How many rows each step of a run gave, how long it took apart from other steps, and which fragments declined. */
public final class Profile {
    /** The figures of one step. */
    public final class Tally {
        private long rows;
        private long nanos;

        public long rows() {
            return rows;
        }

        public long nanos() {
            return nanos;
        }

        /** Counts rows that were dropped before they were made. */
        public void addRows(long dropped) {
            rows += dropped;
        }

        public Function<Value[], Matches> measuring(Function<Value[], Matches> matcher) {
            return row -> {
                Matches matches = timing(() -> matcher.apply(row));
                return () -> counting(matches::next);
            };
        }

        public RowPredicate measuring(RowPredicate test) {
            return (row, execution) -> counting(() -> test.keeps(row, execution));
        }

        private boolean counting(Supplier<Boolean> givesRow) {
            boolean gave = timing(givesRow);
            rows += gave ? 1 : 0;
            return gave;
        }

        /** Does some of the step's work. Other steps that it calls take their time out of it. */
        private <T> T timing(Supplier<T> work) {
            Tally caller = switchTo(this);
            try {
                return work.get();
            } finally {
                switchTo(caller);
            }
        }
    }

    private final IdentityHashMap<Step, Tally> tallies = new IdentityHashMap<>();
    private final Set<Pushed> declined = Collections.newSetFromMap(new IdentityHashMap<>());
    private Tally running = new Tally();
    private long runningSince;

    public Tally of(Step step) {
        return tallies.computeIfAbsent(step, first -> new Tally());
    }

    public Rows measuring(Step step, Rows output) {
        Tally tally = of(step);
        return new Rows.Forwarding(output) {
            @Override
            public List<Value[]> next() {
                List<Value[]> batch = tally.timing(output::next);
                tally.rows += batch.size();
                return batch;
            }
        };
    }

    public void noteDeclined(Pushed step) {
        declined.add(step);
    }

    public boolean hasDeclined(Pushed step) {
        return declined.contains(step);
    }

    private Tally switchTo(Tally next) {
        long now = System.nanoTime();
        Tally previous = running;
        previous.nanos += now - runningSince;
        running = next;
        runningSince = now;
        return previous;
    }
}
