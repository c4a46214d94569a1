package org.ontograph.mcp.tool;

import java.time.Duration;
import java.util.Optional;

/** The time that some statements share. None gets more than half, so that one large label leaves time for the others. */
final class Deadline {
    private final Duration time;
    private final long started = System.nanoTime();

    Deadline(Duration time) {
        this.time = time;
    }

    /** Empty when the time is up. */
    Optional<Duration> nextShare() {
        long millis = Math.min(time.minusNanos(System.nanoTime() - started).toMillis(), time.toMillis() / 2);
        return millis > 0 ? Optional.of(Duration.ofMillis(millis)) : Optional.empty();
    }
}
