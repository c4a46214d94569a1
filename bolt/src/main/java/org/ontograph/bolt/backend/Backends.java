package org.ontograph.bolt.backend;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.ontograph.bolt.monitor.Metrics;
import org.ontograph.bolt.support.Workers;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.store.codec.StoredText;
import org.ontograph.store.sql.SqlErrors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A PostgreSQL primary and its standbys, as one source of backends. */
public final class Backends implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Backends.class);
    private static final int MAX_ROLE_BYTES = 63;
    private static final int CONCURRENT_LOGINS = 4;
    private static final long STANDBY_RETRY_NANOS = TimeUnit.SECONDS.toNanos(5);
    private static final Duration HEARTBEAT = Duration.ofMillis(400);
    private static final Duration MAINTENANCE = Duration.ofMillis(100);
    private static final String NOT_STARTED = "The engine did not start in a new backend. ";
    private static final String HAS_GRAPH = "SELECT count(*) FROM ontograph.graph WHERE name = lower(? COLLATE \"C\")";

    private final PostgresConfig config;
    private final Metrics metrics;
    private final Connector connector;
    private final BackendPool primary;
    private final BackendPool standbys;
    private final List<BackendPool> pools;
    private final LockMonitor lockMonitor;
    private final Upkeep upkeep;
    private final AtomicReference<@Nullable EngineHost> announcedHost = new AtomicReference<>();

    /** Each login takes one of PostgreSQL's connections for a moment; a crowd of them must not take all. */
    private final Semaphore logins = new Semaphore(CONCURRENT_LOGINS, true);

    private volatile long standbysFailedAt = System.nanoTime() - STANDBY_RETRY_NANOS;

    public Backends(PostgresConfig config, Workers workers, Metrics metrics) {
        this.config = config;
        this.metrics = metrics;
        connector = new Connector(config);
        primary = new BackendPool(new ConnectionBudget(config.maxBackends()), workers);
        standbys = new BackendPool(new ConnectionBudget(config.maxBackends()), workers);
        pools = List.of(primary, standbys);
        lockMonitor = new LockMonitor(primary, identity -> connector.toPrimary(identity.credentials()), workers);
        upkeep = new Upkeep(this, workers);
        metrics.gauge("backends", "PostgreSQL backends in the pools.", () -> total(BackendPool::size));
        metrics.gauge(
                "backends_idle", "Pooled backends that no transaction uses.", () -> total(BackendPool::idleCount));
        metrics.gauge(
                "transactions_queued",
                "Transactions that wait in the listener, for a backend or for a lock.",
                () -> total(BackendPool::waitingCount));
        workers.every(HEARTBEAT, () -> pools.forEach(Backends::checkHealth));
        workers.every(MAINTENANCE, () -> pools.forEach(BackendPool::maintain));
        workers.every(LockMonitor.PERIOD, lockMonitor::sample);
    }

    /**
     * Has PostgreSQL check a password on a new connection, whatever is pooled. That connection becomes the role's first
     * backend, if it has none.
     */
    public Identity logIn(Credentials credentials, String graph) {
        String role = credentials.role();
        String password = credentials.password().value();
        if (role.isEmpty()
                || password.isEmpty()
                || role.getBytes(UTF_8).length > MAX_ROLE_BYTES
                || (role + password).indexOf('\0') >= 0) {
            throw Status.UNAUTHORIZED.exception(SqlFailures.WRONG_CREDENTIALS);
        }
        logins.acquireUninterruptibly();
        try {
            return admit(credentials, connect(credentials, primary), graph);
        } finally {
            logins.release();
        }
    }

    /** A backend on the primary. */
    public Lease lease(LeaseRequest request) {
        return lease(request, primary);
    }

    /** A backend on a standby that has replayed the log up to a position; failing that, one on the primary. */
    public Lease leaseForReading(LeaseRequest request, long position) {
        if (config.servers().size() > 1
                && position != WalPositions.UNKNOWN
                && request.blocker() == null
                && System.nanoTime() - standbysFailedAt >= STANDBY_RETRY_NANOS) {
            try {
                Lease lease = lease(request, standbys);
                if (lease.backend().positions.hasReplayed(position)) {
                    metrics.count(Metrics.Event.STANDBY_TRANSACTION);
                    return lease;
                }
                lease.close();
            } catch (CypherException e) {
                request.checkStopped().run();
                standbysFailedAt = System.nanoTime();
                LOG.info("Reads go to the primary for now. {}", e.getMessage());
            }
        }
        return lease(request);
    }

    /** Whether the primary says that it has no such graph. One that cannot be asked says nothing. */
    public boolean lacksGraph(LeaseRequest request) {
        try (Lease lease = lease(request)) {
            Backend backend = lease.backend();
            return backend.health
                    .answerOf(() -> backend.connection.ask(HAS_GRAPH, StoredText.escape(request.graph())))
                    .filter("0"::equals)
                    .isPresent();
        } catch (CypherException e) {
            request.checkStopped().run();
            return false;
        }
    }

    /** Ends the reads that are over for their clients, so that PostgreSQL no longer lists them. */
    public void finishDeferredRollbacks() {
        pools.forEach(pool -> pool.backends().forEach(each -> each.connection.rollBackIfDeferredFor(Duration.ZERO)));
    }

    /** Whether a failure means that someone ended the backend, and not the whole server. */
    public boolean wasTerminated(Backend backend, CypherException failure) {
        return SqlFailures.isTermination(failure) && connector.isReachable(backend.server());
    }

    public Upkeep upkeep() {
        return upkeep;
    }

    public boolean isReachable() {
        return config.servers().stream().anyMatch(connector::isReachable);
    }

    @Override
    public void close() {
        upkeep.close();
        pools.forEach(BackendPool::close);
        lockMonitor.close();
    }

    private Identity admit(Credentials credentials, Link link, String graph) {
        if (announcedHost.getAndSet(link.host()) != link.host()) {
            LOG.info(
                    "The engine runs {}{}.",
                    link.host().place(),
                    link.pooled() ? ", and a pooler is between the listener and PostgreSQL" : "");
        }
        Identity identity = new Identity(credentials, link.roleId());
        BackendPool.Starter starter = starter(identity, primary, graph);
        standbys.noteLogin(identity, starter(identity, standbys, graph));
        // Checked now, so that the login's first statement need not wait for it.
        primary.noteLogin(identity, starter).ifPresent(backend -> backend.health.checkAhead());
        if (!primary.seed(identity, wanted -> start(link, graph, wanted), starter)) {
            link.close();
        }
        return identity;
    }

    private Lease lease(LeaseRequest request, BackendPool pool) {
        return pool.acquire(request, starter(request.identity(), pool, request.graph()));
    }

    private BackendPool.Starter starter(Identity identity, BackendPool pool, String graph) {
        return wanted -> {
            Link link = connect(identity.credentials(), pool);
            if (link.roleId() != identity.roleId()) {
                link.close();
                throw Status.UNAUTHORIZED.exception("The role was dropped since this connection logged in.");
            }
            return start(link, graph, wanted);
        };
    }

    /** While the server is full, idle backends make way. */
    private Link connect(Credentials credentials, BackendPool pool) {
        while (true) {
            try {
                Link link = pool.equals(primary) ? connector.toPrimary(credentials) : connector.toStandby(credentials);
                pool.observeFreeSlots(link, link.freeSlots(), 1);
                return link;
            } catch (CypherException e) {
                if (!SqlFailures.isServerFull(e) || !pool.makeWayFor(credentials.role())) {
                    throw e;
                }
            }
        }
    }

    private Backend start(Link link, String graph, BooleanSupplier wanted) {
        try {
            Backend backend = link.host() == EngineHost.PLJAVA
                    ? new PlJavaBackend(link)
                    : new EmbeddedBackend(link, config.embeddingToken());
            WarmUp.run(backend, graph, wanted);
            if (!backend.health.isReusable()) {
                throw Status.DATABASE_UNAVAILABLE.exception(NOT_STARTED + "PostgreSQL's log says why.");
            }
            metrics.count(Metrics.Event.BACKEND_STARTED);
            return backend;
        } catch (SQLException e) {
            link.close();
            throw Status.DATABASE_UNAVAILABLE.exception(
                    NOT_STARTED + SqlErrors.translate(e).getMessage(), e);
        } catch (RuntimeException e) {
            link.close();
            throw e;
        }
    }

    /** A pooler's sessions are not ours, and a question could wait long for one. */
    private static void checkHealth(BackendPool pool) {
        List<Backend> next = pool.nextInLine().stream()
                .filter(backend -> !backend.link.pooled())
                .toList();
        next.forEach(backend -> backend.health.checkAhead());
        if (!next.isEmpty() && pool.size() > 2) {
            Backend asked = next.get(0);
            asked.health
                    .answerOf(() -> asked.connection.askIfFree("SELECT " + ConnectionBudget.FREE_SLOTS))
                    .ifPresent(free -> pool.observeFreeSlots(asked.link, Integer.parseInt(free), 0));
        }
        pool.backends().forEach(backend -> backend.connection.pingIfQuietFor(HEARTBEAT));
    }

    private long total(ToIntFunction<BackendPool> measure) {
        return pools.stream().mapToInt(measure).sum();
    }
}
