package org.ontograph.bolt.backend;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A transaction in a pool's queue. It is parked, and gets no backend, while its blocker runs. Its pool guards it. */
final class Waiter {
    /** A blocker may give up a lock without ending, so a parked transaction tries again after this. */
    private static final Duration LONGEST_PARKING = Duration.ofSeconds(30);

    final LeaseRequest request;
    final RolePartition partition;
    final BackendPool.Starter starter;
    final CompletableFuture<Lease> lease = new CompletableFuture<>();
    private @Nullable String blocker;
    private long since = System.nanoTime();

    Waiter(LeaseRequest request, RolePartition partition, BackendPool.Starter starter) {
        this.request = request;
        this.partition = partition;
        this.starter = starter;
        blocker = request.blocker();
        partition.countParked(blocker == null ? 0 : 1);
    }

    /** When it began to wait for a backend, or if it is parked, for its blocker. */
    long since() {
        return since;
    }

    @Nullable
    String blocker() {
        if (blocker != null && RolePartition.elapsed(since, LONGEST_PARKING)) {
            unpark();
        }
        return blocker;
    }

    boolean isParked() {
        return blocker() != null;
    }

    void unpark() {
        partition.countParked(blocker == null ? 0 : -1);
        blocker = null;
        since = System.nanoTime();
    }
}
