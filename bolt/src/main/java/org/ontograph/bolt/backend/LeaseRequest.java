package org.ontograph.bolt.backend;

import org.jspecify.annotations.Nullable;

/**
 * A transaction's request for a backend.
 *
 * @param graph on which a new backend warms up
 * @param explicit whether the client may hold the backend between statements
 * @param begunAt by {@link System#nanoTime}; the transaction's place in the queue
 * @param blocker the transaction whose end it must wait for first, from a {@link PreemptedException}
 * @param checkStopped throws to end the wait
 * @param isUpkeep whether no client waits for it, so that it leaves the warmest backend to those that do
 */
public record LeaseRequest(
        Identity identity,
        String graph,
        Workload workload,
        boolean explicit,
        long begunAt,
        @Nullable String blocker,
        Runnable checkStopped,
        boolean isUpkeep) {
    static LeaseRequest forUpkeep(Identity identity, String graph, Workload workload) {
        return new LeaseRequest(identity, graph, workload, false, System.nanoTime(), null, () -> {}, true);
    }
}
