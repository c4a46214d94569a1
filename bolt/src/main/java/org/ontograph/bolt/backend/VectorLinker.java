package org.ontograph.bolt.backend;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.ontograph.bolt.support.Workers;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.store.codec.StoredText;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Links the vectors that writers left for later into their indexes, a few in each transaction, as the role that wrote
 * last. Searches find a vector either way, so a failure here costs only time.
 */
public final class VectorLinker {
    private static final Logger LOG = LoggerFactory.getLogger(VectorLinker.class);
    private static final Duration DELAY = Duration.ofMillis(250);
    private static final Duration RETRY_DELAY = Duration.ofSeconds(1);
    private static final int MOST_FAILURES = 5;
    private static final int MOST_GRAPHS_REMEMBERED = 10_000;

    /** A writer of the same node waits for one such transaction, which takes some 30 ms. */
    private static final String LINK_SOME =
            "SELECT bool_or(public.og_link_vectors(name, 32)) FROM ontograph.graph WHERE name = lower(? COLLATE \"C\")";

    private final Backends backends;
    private final Workers workers;

    /** The graphs that are being linked, each with its latest write. */
    private final Map<String, Write> due = new ConcurrentHashMap<>();

    private final Set<String> seen = ConcurrentHashMap.newKeySet();
    private final AtomicLong writes = new AtomicLong();
    private volatile boolean closed;

    private record Write(Identity writer, long number) {}

    VectorLinker(Backends backends, Workers workers) {
        this.backends = backends;
        this.workers = workers;
    }

    /** After a commit in a graph that has a vector index. The first read also counts, for what a killed listener left. */
    public void noteCommit(Identity identity, String graph, boolean wrote) {
        boolean isFirst = seen.size() < MOST_GRAPHS_REMEMBERED && seen.add(graph);
        if ((wrote || isFirst) && due.put(graph, new Write(identity, writes.incrementAndGet())) == null) {
            schedule(graph, DELAY, 0);
        }
    }

    void close() {
        closed = true;
    }

    private void schedule(String graph, Duration delay, int failures) {
        if (!closed) {
            workers.after(delay, () -> workers.execute(() -> drain(graph, failures)));
        }
    }

    private void drain(String graph, int failures) {
        try {
            Write latest;
            do {
                latest = requireNonNull(due.get(graph));
            } while (!closed && (linkSome(latest.writer(), graph) || !due.remove(graph, latest)));
        } catch (CypherException e) {
            LOG.debug("Vectors stay unlinked for now: {}", e.status().code());
            if (failures < MOST_FAILURES) {
                schedule(graph, RETRY_DELAY, failures + 1);
            } else {
                due.remove(graph);
                seen.remove(graph);
            }
        }
    }

    private boolean linkSome(Identity identity, String graph) {
        LeaseRequest request =
                new LeaseRequest(identity, graph, Workload.WRITE, false, System.nanoTime(), null, () -> {});
        try (Lease lease = backends.lease(request)) {
            return !lease.backend().isReadOnly() && lease.backend().commitUpkeep(LINK_SOME, StoredText.escape(graph));
        }
    }
}
