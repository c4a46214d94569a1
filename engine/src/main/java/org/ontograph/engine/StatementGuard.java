package org.ontograph.engine;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.store.RoleLimits;

/** Keeps one statement within the caller's time and the role's time and memory. */
final class StatementGuard implements Guard {
    static final long DEFAULT_MEMORY_MEGABYTES = 384;

    /** The shared heap hears of whole steps only, and so never of a small statement. */
    private static final long STEP_BYTES = 4 << 20;

    /** Temporary files may take so many times the memory limit. */
    private static final int DISK_PER_MEMORY = 32;

    private static final int POLLS_PER_LOOK = 64;
    private static final long CANCEL_CHECK_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

    private final Host host;
    private final long started = System.nanoTime();
    private long timeoutMillis;
    private long memoryMegabytes = Math.min(DEFAULT_MEMORY_MEGABYTES, SharedHeap.MEGABYTES);
    private @Nullable AlarmClock alarmClock;
    private @Nullable TimeBox timeBox;
    private long held;
    private long heldOnDisk;
    private boolean isHeapCrowded;
    private int pollsLeft = POLLS_PER_LOOK;
    private long lastCancelCheck = started;

    /** @param timeoutMillis 0 for no limit */
    StatementGuard(Host host, long timeoutMillis) {
        this.host = host;
        this.timeoutMillis = timeoutMillis;
    }

    /** Imposes the role's time from this step on. */
    <T> T within(RoleLimits limits, Supplier<T> step) {
        if (limits.timeoutMillis() > 0 && (timeoutMillis == 0 || limits.timeoutMillis() < timeoutMillis)) {
            timeoutMillis = limits.timeoutMillis();
            alarmClock = host.service(AlarmClock.class).orElse(null);
        }
        return timed(step);
    }

    void limitMemory(RoleLimits limits) {
        if (limits.memoryMegabytes() > 0) {
            memoryMegabytes = Math.min(limits.memoryMegabytes(), SharedHeap.MEGABYTES);
        }
    }

    /** Runs a step within the role's time. A caller that sets a shorter time of its own also does the cancelling. */
    <T> T timed(Supplier<T> step) {
        if (alarmClock == null) {
            return step.get();
        }
        long left = timeoutMillis - TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - started);
        return alarmClock.limit(left, step, () -> {
            CypherException failure = timedOut();
            try {
                // The alarm's cancel may still be pending, and must not hit the caller's next statement.
                host.checkCancelled();
            } catch (CypherException cancelled) {
                failure.addSuppressed(cancelled);
            }
            return failure;
        });
    }

    /** Runs a part of the statement, and stops it without an error at the first poll after its time. */
    void stopAfter(Duration time, Runnable part) {
        TimeBox outer = timeBox;
        TimeBox box = new TimeBox(System.nanoTime(), TimeUnit.NANOSECONDS.convert(time), outer);
        timeBox = box;
        try {
            part.run();
        } catch (CypherException failure) {
            if (!failure.equals(box.expiry)) {
                throw failure;
            }
        } finally {
            timeBox = outer;
        }
    }

    private static final class TimeBox {
        private final CypherException expiry = Status.TRANSACTION_TIMED_OUT.exception("The statement's time is up.");
        private final long opened;
        private final long nanos;
        private final @Nullable TimeBox outer;

        TimeBox(long opened, long nanos, @Nullable TimeBox outer) {
            this.opened = opened;
            this.nanos = nanos;
            this.outer = outer;
        }
    }

    @Override
    public void poll() {
        if (--pollsLeft <= 0) {
            pollNow();
        }
    }

    @Override
    public void pollNow() {
        pollsLeft = POLLS_PER_LOOK;
        long now = System.nanoTime();
        if (timeoutMillis > 0 && TimeUnit.NANOSECONDS.toMillis(now - started) >= timeoutMillis) {
            throw timedOut();
        }
        for (TimeBox box = timeBox; box != null; box = box.outer) {
            if (now - box.opened >= box.nanos) {
                throw box.expiry;
            }
        }
        if (now - lastCancelCheck >= CANCEL_CHECK_NANOS) {
            lastCancelCheck = now;
            host.checkCancelled();
        }
    }

    @Override
    public void reserve(long bytes) {
        require(bytes);
        if (!hold(held + bytes)) {
            release(bytes);
            throw Status.MEMORY_LIMIT_EXCEEDED.exception("The statements that run at the same time need more than the "
                    + SharedHeap.MEGABYTES + " MB of memory that they share. Run this one again, or narrow it.");
        }
    }

    @Override
    public void require(long bytes) {
        if (bytes > (memoryMegabytes << 20) - held) {
            throw Status.MEMORY_LIMIT_EXCEEDED.exception("The statement needs more than its " + memoryMegabytes
                    + " MB of memory. Narrow it, or work in batches with CALL { ... } IN TRANSACTIONS.");
        }
    }

    @Override
    public void release(long bytes) {
        hold(held - bytes);
    }

    @Override
    public long held() {
        return held;
    }

    @Override
    public long memoryLimit() {
        return memoryMegabytes << 20;
    }

    @Override
    public boolean isShortOfMemory() {
        return held > memoryLimit() / 2 || isHeapCrowded;
    }

    @Override
    public void reserveDisk(long bytes) {
        if (heldOnDisk + bytes > DISK_PER_MEMORY * memoryLimit()) {
            throw Status.MEMORY_LIMIT_EXCEEDED.exception("The statement needs more than its " + memoryMegabytes
                    + " MB of memory and " + DISK_PER_MEMORY * memoryMegabytes + " MB of temporary files. Narrow it.");
        }
        heldOnDisk += bytes;
    }

    private boolean hold(long bytes) {
        boolean sameStep = bytes / STEP_BYTES == held / STEP_BYTES;
        held = bytes;
        if (sameStep) {
            return true;
        }
        double share = SharedHeap.hold(this, bytes / STEP_BYTES * STEP_BYTES);
        isHeapCrowded = share > 0.5;
        return share <= 1;
    }

    private CypherException timedOut() {
        return Status.TRANSACTION_TIMED_OUT.exception(
                "The transaction has been terminated: it did not complete within " + timeoutMillis + " ms.");
    }
}
