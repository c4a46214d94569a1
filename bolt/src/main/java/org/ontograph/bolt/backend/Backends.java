package org.ontograph.bolt.backend;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.sql.SQLException;
import java.time.Duration;
import java.util.Comparator;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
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
import org.ontograph.store.sql.SqlErrors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A PostgreSQL primary and its standbys, as one source of backends. */
public final class Backends implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Backends.class);
    private static final int MAX_ROLE_BYTES = 63;
    private static final long STANDBY_RETRY_NANOS = TimeUnit.SECONDS.toNanos(5);

    private static final Duration HEARTBEAT = Duration.ofMillis(400);

    private record PoolKey(long roleId, boolean standby) {}

    private final PostgresConfig config;
    private final Workers workers;
    private final Metrics metrics;
    private final Connector connector;
    private final Map<PoolKey, BackendPool> pools = new ConcurrentHashMap<>();
    private final Set<BackendConnection> connections = ConcurrentHashMap.newKeySet();
    private final AtomicReference<@Nullable EngineHost> announcedHost = new AtomicReference<>();

    /** Each login takes one of PostgreSQL's connections for a moment; a crowd of them must not take all. */
    private final Semaphore logins = new Semaphore(8, true);

    private volatile long standbysFailedAt = System.nanoTime() - STANDBY_RETRY_NANOS;

    public Backends(PostgresConfig config, Workers workers, Metrics metrics) {
        this.config = config;
        this.workers = workers;
        this.metrics = metrics;
        connector = new Connector(config);
        metrics.gauge("backends", "PostgreSQL backends in the pools.", () -> total(BackendPool::size));
        metrics.gauge(
                "backends_idle", "Pooled backends that no transaction uses.", () -> total(BackendPool::idleCount));
        workers.every(HEARTBEAT, this::tend);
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
        Link link;
        logins.acquireUninterruptibly();
        try {
            link = connect(credentials, false);
        } finally {
            logins.release();
        }
        if (announcedHost.getAndSet(link.host()) != link.host()) {
            LOG.info("The engine runs {}.", link.host().place());
        }
        Identity identity = new Identity(credentials, link.roleId());
        pool(identity, true).doubt();
        pool(identity, false).doubt();
        pool(identity, false).checkNext();
        if (!pool(identity, false).seed(wanted -> start(link, graph, wanted))) {
            link.close();
        }
        return identity;
    }

    /** A backend on the primary. {@code checkStopped} throws to end the wait for one. */
    public Lease lease(Identity identity, String graph, Runnable checkStopped) {
        return lease(identity, false, graph, checkStopped);
    }

    /** A backend on a standby that has replayed the log up to a position; failing that, one on the primary. */
    public Lease leaseForReading(Identity identity, long position, String graph, Runnable checkStopped) {
        if (config.servers().size() > 1 && System.nanoTime() - standbysFailedAt >= STANDBY_RETRY_NANOS) {
            try {
                Lease lease = lease(identity, true, graph, checkStopped);
                if (lease.backend().hasReplayed(position)) {
                    metrics.count(Metrics.Event.STANDBY_TRANSACTION);
                    return lease;
                }
                lease.close();
            } catch (CypherException e) {
                checkStopped.run();
                standbysFailedAt = System.nanoTime();
                LOG.info("Reads go to the primary for now. {}", e.getMessage());
            }
        }
        return lease(identity, graph, checkStopped);
    }

    /** Whether a failure means that someone ended the backend, and not the whole server. */
    public boolean wasTerminated(Backend backend, CypherException failure) {
        return SqlFailures.isTermination(failure) && connector.isReachable(backend.server());
    }

    public boolean isReachable() {
        return config.servers().stream().anyMatch(connector::isReachable);
    }

    @Override
    public void close() {
        pools.values().forEach(BackendPool::close);
    }

    private Lease lease(Identity identity, boolean standby, String graph, Runnable checkStopped) {
        BackendPool pool = pool(identity, standby);
        return new Lease(pool.borrow(wanted -> start(connect(identity, standby), graph, wanted), checkStopped), pool);
    }

    private BackendPool pool(Identity identity, boolean standby) {
        return pools.computeIfAbsent(
                new PoolKey(identity.roleId(), standby), key -> new BackendPool(config.maxBackends(), workers));
    }

    private Link connect(Identity identity, boolean standby) {
        Link link = connect(identity.credentials(), standby);
        if (link.roleId() != identity.roleId()) {
            link.close();
            throw Status.UNAUTHORIZED.exception("The role was dropped since this connection logged in.");
        }
        return link;
    }

    /** While the server is full, idle backends make way. */
    private Link connect(Credentials credentials, boolean standby) {
        while (true) {
            try {
                return standby ? connector.toStandby(credentials) : connector.toPrimary(credentials);
            } catch (CypherException e) {
                if (!SqlFailures.isServerFull(e) || !shrinkIdlestPool()) {
                    throw e;
                }
            }
        }
    }

    private boolean shrinkIdlestPool() {
        return pools.values().stream()
                .max(Comparator.comparingInt(BackendPool::idleCount))
                .map(BackendPool::shrink)
                .orElse(false);
    }

    private Backend start(Link link, String graph, BooleanSupplier wanted) {
        try {
            Backend backend = link.host() == EngineHost.PLJAVA
                    ? new PlJavaBackend(link)
                    : new EmbeddedBackend(link, config.embeddingToken());
            WarmUp.run(backend, graph, wanted);
            if (!backend.isReusable()) {
                throw Status.DATABASE_UNAVAILABLE.exception(
                        "The engine did not start in a new backend. PostgreSQL's log says why.");
            }
            metrics.count(Metrics.Event.BACKEND_STARTED);
            connections.add(backend.connection);
            return backend;
        } catch (SQLException e) {
            link.close();
            throw SqlErrors.translate(e);
        } catch (RuntimeException e) {
            link.close();
            throw e;
        }
    }

    private void tend() {
        connections.forEach(connection -> connection.pingIfQuietFor(HEARTBEAT));
        connections.removeIf(BackendConnection::isClosed);
        pools.values().forEach(BackendPool::closeExpired);
    }

    private long total(ToIntFunction<BackendPool> measure) {
        return pools.values().stream().mapToInt(measure).sum();
    }
}
