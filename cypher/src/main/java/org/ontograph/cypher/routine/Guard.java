package org.ontograph.cypher.routine;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.ontograph.cypher.value.Footprint;
import org.ontograph.cypher.value.Value;

/** Keeps a statement within its time and memory. */
public interface Guard {
    long SLEEP_SLICE_NANOS = 5_000_000;

    /** For work that has no limits and that nobody can cancel. */
    Guard NONE = new Guard() {
        @Override
        public void poll() {}

        @Override
        public void reserve(long bytes) {}

        @Override
        public void release(long bytes) {}

        @Override
        public long held() {
            return 0;
        }
    };

    /** Fails once the statement is cancelled or out of time. Cheap: every loop that can run long calls it. */
    void poll();

    /** The same for a loop that waits: {@link #poll} looks only at one call in many. */
    default void pollNow() {
        poll();
    }

    /** Waits, unless the statement ends first. */
    default void sleep(Duration time) {
        long start = System.nanoTime();
        while (Duration.ofNanos(System.nanoTime() - start).compareTo(time) < 0) {
            pollNow();
            LockSupport.parkNanos(SLEEP_SLICE_NANOS);
        }
    }

    /** Accounts for memory that is about to be held, and fails beyond the statement's limit. */
    void reserve(long bytes);

    void release(long bytes);

    /** How much is reserved. */
    long held();

    /** How much may be reserved. */
    default long memoryLimit() {
        return Long.MAX_VALUE;
    }

    /** Whether what can go to disk should, to leave room for what cannot. */
    default boolean isShortOfMemory() {
        return false;
    }

    /** Accounts for temporary files that grow, or with a negative amount shrink, and fails beyond the statement's limit. */
    default void reserveDisk(long bytes) {}

    /** Fails if a single value of this size would not fit; holds nothing. */
    default void require(long bytes) {
        reserve(bytes);
        release(bytes);
    }

    /** Gives a value that was just built, if it fits. Sharing its parts lets one grow far beyond the heap that it takes. */
    default <T extends Value> T admit(T value) {
        require(Footprint.of(value));
        return value;
    }
}
