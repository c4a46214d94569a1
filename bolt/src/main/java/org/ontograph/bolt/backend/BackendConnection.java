package org.ontograph.bolt.backend;

import java.sql.SQLException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import org.postgresql.core.BaseConnection;
import org.postgresql.core.TransactionState;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A backend's connection, which its transaction and the pool's upkeep take turns to use.
 *
 * <p>On a session of its own, it has a transaction's BEGIN, and the ROLLBACK of a read before it, travel with the first
 * statement. Through a pooler it keeps nothing in the session: settings are local to a transaction, and statements have
 * no names.
 */
final class BackendConnection {
    private static final Logger LOG = LoggerFactory.getLogger(BackendConnection.class);
    private static final int CHECK_TIMEOUT_MILLIS = 15_000;
    private static final String BEGIN_SNAPSHOT = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; ";
    private static final String BEGIN_WRITING = "BEGIN ISOLATION LEVEL READ COMMITTED READ WRITE; ";

    @FunctionalInterface
    interface Work<T> {
        T run() throws SQLException;
    }

    private final BaseConnection connection;
    private final Link link;
    private final Pipeline pipeline;
    private final String localSetup;
    private final ReentrantLock turn = new ReentrantLock();
    private volatile int processId;
    private volatile boolean inTransaction;
    private volatile boolean rollbackDeferred;
    private volatile long usedAt = System.nanoTime();
    private volatile @Nullable SQLException loss;

    BackendConnection(Link link) throws SQLException {
        this.link = link;
        connection = link.connection().unwrap(BaseConnection.class);
        pipeline = new Pipeline(connection);
        PostgresSettings settings = new PostgresSettings(pipeline);
        localSetup = "SELECT pg_backend_pid(), " + settings.forTransaction();
        if (!link.pooled()) {
            processId = connection.getBackendPID();
            pipeline.run("SELECT " + settings.forSession());
        }
    }

    /** For work within {@link #use}. */
    Pipeline pipeline() {
        return pipeline;
    }

    /** Fails without doing the work if the connection was lost while it lay idle. */
    <T> T use(Work<T> work) throws SQLException {
        turn.lock();
        try {
            SQLException earlier = loss;
            if (earlier != null) {
                throw earlier;
            }
            return work.run();
        } finally {
            inTransaction = !rollbackDeferred && !isIdleOnServer();
            if (link.pooled() && !inTransaction) {
                processId = 0;
            }
            usedAt = System.nanoTime();
            turn.unlock();
        }
    }

    /** The statements that the caller must send ahead of its next, so that it runs in a transaction of this kind. */
    String begin(boolean snapshot) throws SQLException {
        if (!rollbackDeferred && !isIdleOnServer()) {
            return "";
        }
        String begin = snapshot ? BEGIN_SNAPSHOT : BEGIN_WRITING;
        if (!link.pooled()) {
            return takeDeferredRollback() + begin;
        }
        // A round trip of its own, since the process must be known while its first statement waits for a lock.
        processId = pipeline.run(begin + localSetup).lastQuery().getInt(1);
        return "";
    }

    /** The statement, if any, that the caller must send ahead of one that is a snapshot by itself. */
    String takeDeferredRollback() {
        boolean deferred = rollbackDeferred;
        rollbackDeferred = false;
        return deferred ? "ROLLBACK; " : "";
    }

    /** Leaves the end of a transaction that only read to the next one, or to {@link #rollBackIfDeferredFor}. */
    void deferRollback() {
        if (inTransaction) {
            rollbackDeferred = true;
            inTransaction = false;
        }
    }

    /** For any thread. */
    boolean hasDeferredRollback() {
        return rollbackDeferred && !isClosed();
    }

    /** For any thread. */
    void rollBackIfDeferredFor(Duration time) {
        if (rollbackDeferred) {
            ifQuietFor(time, this::finishDeferredRollback);
        }
    }

    /** Commits, and begins the next transaction at once, so that a pooler leaves us the same session. */
    String commitAndChain() {
        return "COMMIT AND CHAIN; " + localSetup;
    }

    /** Asks for one value, and waits only so long for it. Empty if a transaction is open. */
    Optional<String> ask(String sql, String... parameters) throws SQLException {
        return use(() -> promptly(() -> inTransaction
                ? Optional.empty()
                : Optional.of(pipeline.run(takeDeferredRollback() + sql, parameters)
                        .lastQuery()
                        .getString(1))));
    }

    /** The same, but also empty if the connection is in use. For any thread. */
    Optional<String> askIfFree(String sql) throws SQLException {
        if (!turn.tryLock()) {
            return Optional.empty();
        }
        try {
            return ask(sql);
        } finally {
            turn.unlock();
        }
    }

    /**
     * Sends an empty statement if nothing else was sent for a while. That finds dead backends early, and wakes those
     * with a JVM, which would otherwise sleep through a request to end. For any thread.
     */
    void pingIfQuietFor(Duration time) {
        if (inTransaction || !link.pooled()) {
            ifQuietFor(time, this::ping);
        }
    }

    /** Why the connection was lost while it lay idle, if it was. For any thread. */
    Optional<SQLException> loss() {
        return Optional.ofNullable(loss);
    }

    /** Whether it has had nothing to do for so long. For any thread. */
    boolean hasRestedFor(Duration time) {
        return !turn.isLocked() && quietTime().compareTo(time) >= 0;
    }

    /** As the last {@link #use} left it. For any thread. */
    boolean isInTransaction() {
        return inTransaction;
    }

    boolean hasFailedTransaction() {
        return connection.getTransactionState() == TransactionState.FAILED;
    }

    /** Through a pooler, that of the open transaction; 0 if there is none. For any thread. */
    int processId() {
        return processId;
    }

    /** For any thread. */
    void cancel() {
        try {
            connection.cancelQuery();
        } catch (SQLException e) {
            LOG.debug("A statement could not be cancelled: {}", e.getMessage());
        }
    }

    boolean isClosed() {
        return connection.getQueryExecutor().isClosed();
    }

    void close() {
        turn.lock();
        try {
            link.close();
        } finally {
            turn.unlock();
        }
    }

    private boolean isIdleOnServer() {
        return connection.getTransactionState() == TransactionState.IDLE;
    }

    private Duration quietTime() {
        return Duration.ofNanos(System.nanoTime() - usedAt);
    }

    private void ifQuietFor(Duration time, Work<Boolean> upkeep) {
        if (quietTime().compareTo(time) < 0 || !turn.tryLock()) {
            return;
        }
        try {
            if (!isClosed()) {
                promptly(upkeep);
            }
        } catch (SQLException e) {
            loss = e;
            close();
        } finally {
            turn.unlock();
        }
    }

    private boolean finishDeferredRollback() throws SQLException {
        if (!takeDeferredRollback().isEmpty()) {
            pipeline.run("ROLLBACK");
        }
        return true;
    }

    /** Pings keep PostgreSQL's timer for idle transactions from ever running out, so this keeps the time instead. */
    private boolean ping() throws SQLException {
        Duration timeout = link.idleTransactionTimeout();
        if (!timeout.isZero() && inTransaction && quietTime().compareTo(timeout) > 0) {
            throw new SQLException("Idle for too long", SqlFailures.IDLE_TOO_LONG);
        }
        connection.execSQLUpdate("");
        return true;
    }

    private <T> T promptly(Work<T> work) throws SQLException {
        connection.setNetworkTimeout(Runnable::run, CHECK_TIMEOUT_MILLIS);
        try {
            return work.run();
        } finally {
            if (!isClosed()) {
                connection.setNetworkTimeout(Runnable::run, 0);
            }
        }
    }
}
