package org.ontograph.algorithms.procedure;

import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.concurrent.TimeUnit;
import org.ontograph.cypher.value.Value;

/** Times the steps of a call. */
final class Stopwatch {
    private long started = System.nanoTime();

    /** The milliseconds since the last lap. */
    Value lap() {
        long before = started;
        started = System.nanoTime();
        return toValue(TimeUnit.NANOSECONDS.toMillis(started - before));
    }
}
