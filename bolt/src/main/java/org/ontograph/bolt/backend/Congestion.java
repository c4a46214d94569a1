package org.ontograph.bolt.backend;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;

/** Watches how much a pool's clients wait, a quarter of a second at a time. */
final class Congestion {
    enum Verdict {
        NONE,
        /** Somebody waited for at least half the time, and the processors were busy. */
        SATURATED,
        /** The same, while the listener's machine had a processor to spare. */
        STARVED
    }

    private static final OperatingSystemMXBean SYSTEM =
            ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    private static final long WINDOW_NANOS = Duration.ofMillis(250).toNanos();
    private static final double SPARE_PROCESSORS = 0.9;

    private long windowStart = System.nanoTime();
    private long waitedNanos;

    /** Judges the window, if this wait ends one. */
    synchronized Verdict noteWait(long nanos) {
        waitedNanos += nanos;
        long window = System.nanoTime() - windowStart;
        if (window < WINDOW_NANOS) {
            return Verdict.NONE;
        }
        // The load is the mean since the last reading, so a window that a pause made long tells little of the present.
        double idle = (1 - SYSTEM.getCpuLoad()) * SYSTEM.getAvailableProcessors();
        boolean congested = window < 2 * WINDOW_NANOS && waitedNanos >= window / 2;
        windowStart += window;
        waitedNanos = 0;
        if (!congested) {
            return Verdict.NONE;
        }
        return idle >= SPARE_PROCESSORS ? Verdict.STARVED : Verdict.SATURATED;
    }
}
