package org.ontograph.bolt.backend;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.ontograph.bolt.backend.UpkeepQueue.Chore;
import org.ontograph.bolt.support.Workers;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.packstream.PackWriter;
import org.ontograph.store.codec.StoredText;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Does what statements left for later, in short transactions of their roles, one at a time for each graph: it links
 * vectors into their indexes, and builds parts of the packed graph. No answer depends on it, so a failure costs only time.
 */
public final class Upkeep {
    private static final Logger LOG = LoggerFactory.getLogger(Upkeep.class);
    private static final Duration DELAY = Duration.ofMillis(100);
    private static final Duration RETRY_DELAY = Duration.ofSeconds(1);
    private static final Duration LONGEST_BUILD = Duration.ofMinutes(1);
    private static final int MOST_FAILURES = 5;
    private static final int MOST_GRAPHS = 1000;
    private static final Backend.Context BUILDING = new Backend.Context(true, "ontograph: building", false);

    /** A writer of the same node waits for one such transaction, which takes some 30 ms. */
    private static final String LINK_SOME =
            "SELECT bool_or(public.og_link_vectors(name, 32)) FROM ontograph.graph WHERE name = lower(? COLLATE \"C\")";

    private final Backends backends;
    private final Workers workers;
    private final Map<String, UpkeepQueue> byGraph = new ConcurrentHashMap<>();
    private volatile boolean closed;

    Upkeep(Backends backends, Workers workers) {
        this.backends = backends;
        this.workers = workers;
    }

    public void noteMisses(Identity identity, String graph, List<String> parts) {
        UpkeepQueue chores = choresOf(graph);
        if (chores.addMisses(identity, parts)) {
            schedule(graph, chores, DELAY, 0);
        }
    }

    /** After a commit in a graph that has a vector index. */
    public void noteCommit(Identity identity, String graph, boolean wrote) {
        UpkeepQueue chores = choresOf(graph);
        if (chores.addVectors(identity, wrote)) {
            schedule(graph, chores, DELAY, 0);
        }
    }

    void close() {
        closed = true;
    }

    private UpkeepQueue choresOf(String graph) {
        if (byGraph.size() > MOST_GRAPHS) {
            byGraph.clear();
        }
        return byGraph.computeIfAbsent(graph.toLowerCase(Locale.ROOT), name -> new UpkeepQueue());
    }

    private void schedule(String graph, UpkeepQueue chores, Duration delay, int failures) {
        if (!closed) {
            workers.after(delay, () -> workers.execute(() -> work(graph, chores, failures)));
        }
    }

    private void work(String graph, UpkeepQueue chores, int failures) {
        try {
            for (Optional<Chore> next = chores.next(); next.isPresent() && !closed; next = chores.next()) {
                Chore chore = next.get();
                if (chore.part() != null) {
                    build(chore.identity(), graph, chore.part());
                } else {
                    link(chore.identity(), graph, chores);
                }
            }
        } catch (RuntimeException e) {
            LOG.debug(
                    "Upkeep is put off: {}",
                    e instanceof CypherException failure
                            ? failure.status().code()
                            : e.getClass().getName());
            if (failures < MOST_FAILURES) {
                schedule(graph, chores, RETRY_DELAY, failures + 1);
            } else {
                chores.giveUp();
            }
        }
    }

    private void build(Identity identity, String graph, String part) {
        byte[] parameters = new PackWriter()
                .beginMap(1)
                .writeString("part")
                .writeString(part)
                .toByteArray();
        try (Lease lease = backends.lease(LeaseRequest.forUpkeep(identity, graph, Workload.READ))) {
            lease.backend()
                    .runAndDiscard(graph, "CALL ontograph.buildPart($part)", parameters, BUILDING, LONGEST_BUILD);
        }
    }

    private void link(Identity identity, String graph, UpkeepQueue chores) {
        boolean mayHaveMore = true;
        try (Lease lease = backends.lease(LeaseRequest.forUpkeep(identity, graph, Workload.WRITE))) {
            mayHaveMore =
                    !lease.backend().isReadOnly() && lease.backend().commitUpkeep(LINK_SOME, StoredText.escape(graph));
        } finally {
            if (mayHaveMore) {
                chores.addVectors(identity, true);
            }
        }
    }
}
