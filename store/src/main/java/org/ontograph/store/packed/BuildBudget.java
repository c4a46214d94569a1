package org.ontograph.store.packed;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/**
 * How long one statement may build parts. Time spent reading through SQL earns a multiple of it for building, so a light
 * statement stays light, a heavy one builds all that it needs, and a part that is never missed is never built.
 */
final class BuildBudget {
    private static final int LIGHT_LEVERAGE = 3;
    private static final long LIGHT_NANOS = TimeUnit.MILLISECONDS.toNanos(15);
    private static final int HEAVY_LEVERAGE = 30;

    /** What a light statement leaves to later ones, each of which spends little of it. */
    private static final int SAVED_LEVERAGE = 12;

    private static final long MOST_CREDIT = TimeUnit.SECONDS.toNanos(1);

    /** A statement may build so long on the credit that earlier ones left. */
    private static final long ALLOWANCE = TimeUnit.MILLISECONDS.toNanos(2);

    private static final long HEAVY_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private final LongSupplier sqlNanos;
    private long sqlNanosNotEarning;
    private long spent;

    /** @param sqlNanos how long the connection's queries have taken so far */
    BuildBudget(LongSupplier sqlNanos) {
        this.sqlNanos = sqlNanos;
        sqlNanosNotEarning = sqlNanos.getAsLong();
    }

    /**
     * @param price what must have been saved up, by any statement
     * @param ownPrice what this statement must have earned itself
     */
    boolean allows(AtomicLong credit, long price, long ownPrice) {
        long own = balance();
        return own + ALLOWANCE > ownPrice && credit.get() + own > Math.min(price, MOST_CREDIT - 1);
    }

    /** Whether the statement has read for so long that it should not wait for others to build. */
    boolean isHeavy() {
        return earning() > HEAVY_NANOS;
    }

    /** Runs SQL that earns nothing, since the packed graph does not spare it. */
    <T> T upkeep(Supplier<T> work) {
        long before = sqlNanos.getAsLong();
        long notEarning = sqlNanosNotEarning;
        try {
            return work.get();
        } finally {
            sqlNanosNotEarning = notEarning + sqlNanos.getAsLong() - before;
        }
    }

    <T> T spend(Supplier<T> work) {
        long started = System.nanoTime();
        try {
            return upkeep(work);
        } finally {
            spent += System.nanoTime() - started;
        }
    }

    /** Leaves what remains, or the debt, to later statements. */
    void settle(AtomicLong credit) {
        long own = balance() + (SAVED_LEVERAGE - LIGHT_LEVERAGE) * Math.min(earning(), LIGHT_NANOS);
        if (own != 0) {
            credit.updateAndGet(before -> Math.max(-MOST_CREDIT, Math.min(MOST_CREDIT, before + own)));
        }
    }

    private long balance() {
        long light = Math.min(earning(), LIGHT_NANOS);
        return LIGHT_LEVERAGE * light + HEAVY_LEVERAGE * (earning() - light) - spent;
    }

    private long earning() {
        return sqlNanos.getAsLong() - sqlNanosNotEarning;
    }
}
