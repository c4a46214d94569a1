package org.ontograph.bolt.backend;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.ontograph.bolt.support.Workers;

/** Ends the finished reads that no next transaction has ended within moments, so that they hold no snapshot or lock. */
final class DeferredRollbacks {
    private static final Duration DELAY = Duration.ofMillis(4);

    private final Workers workers;
    private final Supplier<List<Backend>> backends;
    private final AtomicBoolean scheduled = new AtomicBoolean();

    DeferredRollbacks(Workers workers, Supplier<List<Backend>> backends) {
        this.workers = workers;
        this.backends = backends;
    }

    void watch(Backend backend) {
        if (backend.connection.hasDeferredRollback() && scheduled.compareAndSet(false, true)) {
            workers.after(DELAY, this::sweep);
        }
    }

    private void sweep() {
        scheduled.set(false);
        for (Backend backend : backends.get()) {
            backend.connection.rollBackIfDeferredFor(DELAY.dividedBy(2));
            watch(backend);
        }
    }
}
