package org.ontograph.store.mapped.pushdown;

import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.LongSupplier;

/** Chooses how PostgreSQL plans a statement that runs again and again, by how long each way has taken. */
final class PlanChoice {
    /** The ways of planning. */
    enum Planning {
        /** Once for all runs. */
        PREPARED,
        /** For each run, so that it knows how selective the values are, and may run in parallel. */
        FOR_VALUES,
        /** The same with scattered reads priced higher: where many rows are joined, a scan often beats an index. */
        FOR_SCANS
    }

    /** Beyond this, planning is too small a part to be worth the risk of a plan that knows no values. */
    private static final long SLOW_NANOS = TimeUnit.MILLISECONDS.toNanos(60);

    /** Below this, too few rows are read for a scan to win. */
    private static final long QUICK_NANOS = TimeUnit.MILLISECONDS.toNanos(15);

    private static final int RUNS_BEFORE_PREPARING = 2;
    private static final int RUNS_TO_SETTLE = 2;

    /** How long one way takes, as a geometric mean, since some values make a run many times longer in any way. */
    private static final class Timing {
        private static final int RUNS_REMEMBERED = 32;
        private static final double FADING = 0.99;

        private long runs;
        private double logNanos = Double.NEGATIVE_INFINITY;
        private double discount = 1;

        /** 0 until it has been tried. */
        double nanos() {
            return discount * Math.exp(logNanos);
        }

        /** The first runs pay for what the later ones reuse, so they are not remembered. */
        void add(long nanos) {
            double latest = Math.log1p((double) nanos);
            long remembered = Math.min(RUNS_REMEMBERED, runs - RUNS_TO_SETTLE + 1);
            logNanos = isSettled() ? logNanos + (latest - logNanos) / (double) remembered : latest;
            discount = 1;
            runs++;
        }

        /** So that one slow moment does not rule a way out for good. */
        void fade() {
            discount *= FADING;
        }

        boolean isSettled() {
            return runs > RUNS_TO_SETTLE;
        }
    }

    private final Timing prepared = new Timing();
    private final Timing forValues = new Timing();
    private final Timing forScans = new Timing();
    private final Map<Planning, Timing> timings =
            Map.of(Planning.PREPARED, prepared, Planning.FOR_VALUES, forValues, Planning.FOR_SCANS, forScans);
    private final LongSupplier nanoClock;

    PlanChoice(LongSupplier nanoClock) {
        this.nanoClock = nanoClock;
    }

    <T> T run(Function<Planning, T> statement) {
        Planning planning = choose();
        long started = nanoClock.getAsLong();
        T result = statement.apply(planning);
        long nanos = nanoClock.getAsLong() - started;
        timings.forEach((way, timing) -> {
            if (way == planning) {
                timing.add(nanos);
            } else if (planning != Planning.PREPARED) {
                timing.fade();
            }
        });
        return result;
    }

    /** Parallel workers can make a quick statement look slow, so one that is tried with scans may be tried prepared too. */
    private Planning choose() {
        boolean scans =
                forValues.nanos() >= QUICK_NANOS && forValues.isSettled() && forScans.nanos() < forValues.nanos();
        double toBeat = prepared.isSettled()
                ? (scans ? forScans : forValues).nanos()
                : 2 * Math.max((double) QUICK_NANOS, forValues.nanos());
        if (forValues.runs >= RUNS_BEFORE_PREPARING && forValues.nanos() < SLOW_NANOS && prepared.nanos() < toBeat) {
            return Planning.PREPARED;
        }
        return scans ? Planning.FOR_SCANS : Planning.FOR_VALUES;
    }
}
