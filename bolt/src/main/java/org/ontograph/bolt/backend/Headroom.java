package org.ontograph.bolt.backend;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;

/** Whether the listener's machine has a processor to spare. It measures only while it is being asked. */
final class Headroom {
    private static final OperatingSystemMXBean SYSTEM =
            ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    private static final long SHORTEST_WINDOW_NANOS = Duration.ofMillis(50).toNanos();
    private static final long LONGEST_WINDOW_NANOS = 4 * SHORTEST_WINDOW_NANOS;
    private static final double ENOUGH_PROCESSORS = 0.75;

    private long measuredAt = System.nanoTime() - LONGEST_WINDOW_NANOS;
    private boolean spare;

    synchronized boolean isSpare() {
        long window = System.nanoTime() - measuredAt;
        if (window >= SHORTEST_WINDOW_NANOS) {
            // The load is the mean since the last reading, so after a pause it tells nothing of the present.
            double idle = (1 - SYSTEM.getCpuLoad()) * SYSTEM.getAvailableProcessors();
            spare = window < LONGEST_WINDOW_NANOS && idle >= ENOUGH_PROCESSORS;
            measuredAt += window;
        }
        return spare;
    }
}
