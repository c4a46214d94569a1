package org.ontograph.bolt.backend;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ontograph.bolt.backend.RunningCall.State;
import org.ontograph.cypher.error.CypherException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps a queue for a lock from taking up the pool. While several calls are slow, it asks PostgreSQL which of them wait
 * and for whom. The first waiters behind each blocker stay where they are, unless a reader starves. A later one that
 * has nothing to lose is preempted when its backend is wanted, and parked in the pool's queue until the blocker has
 * ended.
 */
final class LockMonitor {
    static final Duration PERIOD = Duration.ofMillis(100);
    static final Duration SUSPICIOUS = Duration.ofMillis(30);
    static final int WAITERS_KEPT = 2;

    private static final Logger LOG = LoggerFactory.getLogger(LockMonitor.class);
    private static final Duration LINK_LIFE = Duration.ofSeconds(2);
    private static final int TIMEOUT_MILLIS = 15_000;

    /** Each process that waits, with the transaction at the head of its chain; null in a deadlock. */
    private static final String LOCK_WAITS =
            """
            WITH RECURSIVE chain (waiter, pid) AS (
                SELECT waiter, unnest(pg_blocking_pids(waiter)) FROM unnest(?::int4[]) waiter
                UNION SELECT waiter, unnest(pg_blocking_pids(pid)) FROM chain),
            running AS MATERIALIZED (
                SELECT pid, virtualxid FROM pg_catalog.pg_locks WHERE virtualxid = virtualtransaction)
            SELECT waiter, min((SELECT min(virtualxid) FROM running WHERE running.pid = chain.pid))
                FILTER (WHERE pg_blocking_pids(pid) = '{}')
            FROM chain GROUP BY waiter""";

    private static final String RUNNING =
            "SELECT virtualxid FROM pg_catalog.pg_locks WHERE virtualxid = virtualtransaction";

    private record Suspect(Lease lease, RunningCall call, int processId) {}

    private final BackendPool pool;
    private final Function<Identity, Link> connector;
    private final Executor workers;

    /** The listener has no credentials, so this is opened with those of a role that waits. It starts no JVM. */
    private volatile @Nullable Link link;

    private long neededAt = System.nanoTime();
    private long failedAt = neededAt - LINK_LIFE.toNanos();

    LockMonitor(BackendPool pool, Function<Identity, Link> connector, Executor workers) {
        this.pool = pool;
        this.connector = connector;
        this.workers = workers;
    }

    void sample() {
        List<Suspect> suspects = suspects();
        List<LeaseRequest> parked = pool.parked();
        if (suspects.size() <= WAITERS_KEPT
                && parked.isEmpty()
                && suspects.stream().noneMatch(suspect -> pool.starvesReader(suspect.lease()))) {
            suspects.forEach(suspect -> suspect.call().observe(State.UNEXAMINED, null));
            if (RolePartition.elapsed(neededAt, LINK_LIFE)) {
                close();
            }
        } else if (RolePartition.elapsed(failedAt, LINK_LIFE)) {
            neededAt = System.nanoTime();
            LeaseRequest sponsor = parked.isEmpty() ? suspects.get(0).lease().request() : parked.get(0);
            examine(suspects, sponsor.identity());
        }
    }

    void close() {
        Link open = link;
        link = null;
        if (open != null) {
            open.close();
        }
    }

    private List<Suspect> suspects() {
        List<Suspect> suspects = new ArrayList<>();
        for (Lease lease : pool.leases()) {
            RunningCall call = lease.running();
            if (call != null && call.hasRunFor(SUSPICIOUS)) {
                suspects.add(new Suspect(lease, call, lease.backend().processId()));
            }
        }
        long now = System.nanoTime();
        suspects.sort(Comparator.comparingLong(each -> each.lease().request().begunAt() - now));
        return suspects;
    }

    private void examine(List<Suspect> suspects, Identity sponsor) {
        Set<String> blockers = pool.blockers();
        try {
            Link open = link;
            if (open == null) {
                open = connector.apply(sponsor);
                link = open;
                open.connection().setNetworkTimeout(Runnable::run, TIMEOUT_MILLIS);
            }
            judge(suspects, lockWaits(open, suspects));
            pool.unparkBehind(blockers.isEmpty() ? blockers : ended(open, blockers));
        } catch (SQLException | CypherException e) {
            LOG.debug("Waits for locks could not be examined: {}", e.getMessage());
            failedAt = System.nanoTime();
            close();
            suspects.forEach(suspect -> suspect.call().observe(State.WORKING, null));
            pool.unparkBehind(blockers);
        }
    }

    private void judge(List<Suspect> suspects, Map<Integer, Optional<String>> waits) {
        Map<String, Integer> queueLengths = new HashMap<>();
        for (Suspect suspect : suspects) {
            RunningCall call = suspect.call();
            Optional<String> wait = waits.get(suspect.processId());
            String blocker = wait == null ? null : wait.orElse(null);
            if (wait == null) {
                call.observe(State.WORKING, null);
                continue;
            }
            boolean kept = blocker == null
                    || queueLengths.merge(blocker, 1, Integer::sum) <= WAITERS_KEPT
                    || !call.isRestartable();
            boolean lasting = call.observe(kept ? State.BLOCKED : State.PREEMPTIBLE, blocker);
            Lease lease = suspect.lease();
            if (lasting && call.isRestartable() && (kept ? pool.starvesReader(lease) : pool.isWanted(lease))) {
                workers.execute(() -> lease.preempt(call));
            }
        }
    }

    private static Map<Integer, Optional<String>> lockWaits(Link link, List<Suspect> suspects) throws SQLException {
        Map<Integer, Optional<String>> waits = new HashMap<>();
        try (PreparedStatement query = link.connection().prepareStatement(LOCK_WAITS)) {
            query.setObject(1, suspects.stream().mapToInt(Suspect::processId).toArray());
            try (ResultSet rows = query.executeQuery()) {
                while (rows.next()) {
                    waits.put(rows.getInt(1), Optional.ofNullable(rows.getString(2)));
                }
            }
        }
        return waits;
    }

    private static Set<String> ended(Link link, Set<String> transactions) throws SQLException {
        Set<String> ended = new HashSet<>(transactions);
        try (PreparedStatement query = link.connection().prepareStatement(RUNNING);
                ResultSet rows = query.executeQuery()) {
            while (rows.next()) {
                ended.remove(rows.getString(1));
            }
        }
        return ended;
    }
}
