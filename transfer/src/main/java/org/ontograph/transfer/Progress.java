package org.ontograph.transfer;

import java.time.Duration;
import java.util.Locale;
import java.util.function.Consumer;

/** Says how far long work has come, every few seconds. Short work stays silent. */
public final class Progress {
    private static final long INTERVAL_NANOS = Duration.ofSeconds(2).toNanos();

    private final Consumer<String> log;
    private long lastReport = System.nanoTime();
    private boolean isLong;

    public Progress(Consumer<String> log) {
        this.log = log;
    }

    public void counted(long count, String what) {
        if (System.nanoTime() - lastReport > INTERVAL_NANOS) {
            isLong = true;
            starting(String.format(Locale.ROOT, "%s so far: %,d", what, count));
        }
    }

    /** Announces a step that cannot be counted. */
    public void starting(String step) {
        if (isLong || System.nanoTime() - lastReport > INTERVAL_NANOS) {
            log.accept(step);
            lastReport = System.nanoTime();
        }
    }
}
