package org.ontograph.store.mapped.pushdown;

import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * Chooses between a prepared statement and one that is planned for its values, by how long each has taken. The first saves
 * the planning; the second knows how selective the values are, and may run in parallel.
 */
final class PlanChoice {
    /** Beyond this, planning is too small a part to be worth the risk of a plan that knows no values. */
    private static final long QUICK_NANOS = TimeUnit.MILLISECONDS.toNanos(15);

    private static final int RUNS_BEFORE_PREPARING = 2;
    private static final int RUNS_TO_SETTLE = 2;
    private static final double WEIGHT_OF_LATEST = 0.25;

    private int plannedRuns;
    private int preparedRuns;
    private double plannedNanos;
    private double preparedNanos;

    <T> T run(Supplier<T> planned, Supplier<T> prepared) {
        boolean prepares = plannedRuns >= RUNS_BEFORE_PREPARING
                && plannedNanos < QUICK_NANOS
                && preparedNanos < (preparedRuns <= RUNS_TO_SETTLE ? 2 * QUICK_NANOS : plannedNanos);
        long started = System.nanoTime();
        T result = (prepares ? prepared : planned).get();
        long nanos = System.nanoTime() - started;
        if (prepares) {
            preparedNanos = blend(preparedNanos, nanos, preparedRuns++);
        } else {
            plannedNanos = blend(plannedNanos, nanos, plannedRuns++);
            // So that one slow moment does not rule the prepared statement out for good.
            preparedNanos *= 0.99;
        }
        return result;
    }

    /** The first runs of either kind pay for what the later ones reuse, so they are not remembered. */
    private static double blend(double average, long latest, int earlierRuns) {
        return earlierRuns <= RUNS_TO_SETTLE
                ? (double) latest
                : average + WEIGHT_OF_LATEST * ((double) latest - average);
    }
}
