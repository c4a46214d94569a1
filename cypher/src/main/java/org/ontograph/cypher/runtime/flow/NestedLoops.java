package org.ontograph.cypher.runtime.flow;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.cypher.value.Value;

/** Several steps as loops within each other over one row, which is copied only when it has passed them all. */
public final class NestedLoops implements Function<Value[], Matches>, Matches {
    /** One loop, and the tests that follow it. */
    public static final class Level {
        private final Function<Value[], Matches> matcher;
        private RowPredicate[] tests = {};
        private RowPredicate[] residuals = {};
        private Matches matches = Matches.NONE;

        public Level(Function<Value[], Matches> matcher) {
            this.matcher = matcher;
        }

        /** @param residual stands for the test where a match is prefiltered */
        public void add(RowPredicate test, @Nullable RowPredicate residual) {
            tests = with(tests, test);
            residuals = residual == null ? residuals : with(residuals, residual);
        }

        private static RowPredicate[] with(RowPredicate[] earlier, RowPredicate last) {
            RowPredicate[] all = Arrays.copyOf(earlier, earlier.length + 1);
            all[earlier.length] = last;
            return all;
        }
    }

    private final Level[] levels;
    private final Execution execution;
    private final Guard guard;
    private Value[] row = {};
    private int depth = -1;
    private boolean yields;
    private boolean interrupted;

    /** @param levels the outermost first */
    public NestedLoops(List<Level> levels, Execution execution) {
        this.levels = levels.toArray(Level[]::new);
        this.execution = execution;
        this.guard = execution.guard();
    }

    /** Makes the loops stop as soon as reading row by row no longer pays. See {@link #interruptedLevel}. */
    public NestedLoops yielding() {
        yields = true;
        return this;
    }

    /** The innermost level that has matches left, if the loops have stopped early; else -1. */
    public int interruptedLevel() {
        return interrupted ? depth : -1;
    }

    /** Copies of the row for the matches that an interrupted level, or one around it, has left. None has been tested. */
    public Rows rest(int level, Arguments arguments) {
        return Fanout.perRow(Rows.of(List.<Value[]>of(row)), arguments, same -> levels[level].matches);
    }

    @Override
    public Matches apply(Value[] start) {
        row = start;
        depth = 0;
        levels[0].matches = levels[0].matcher.apply(start);
        return this;
    }

    @Override
    public boolean next() {
        int at = depth;
        while (at >= 0 && !interrupted) {
            if (!advance(levels[at])) {
                at -= interrupted ? 0 : 1;
            } else if (at == levels.length - 1) {
                break;
            } else {
                Level inner = levels[++at];
                inner.matches = inner.matcher.apply(row);
            }
        }
        depth = at;
        return at >= 0 && !interrupted;
    }

    private boolean advance(Level level) {
        while (!isInterrupted() && level.matches.next()) {
            guard.poll();
            if (passes(level.matches.isPrefiltered() ? level.residuals : level.tests)) {
                return true;
            }
        }
        return false;
    }

    private boolean isInterrupted() {
        interrupted = yields && !execution.readsRowByRow();
        return interrupted;
    }

    private boolean passes(RowPredicate[] tests) {
        for (RowPredicate test : tests) {
            if (!test.keeps(row, execution)) {
                return false;
            }
        }
        return true;
    }
}
