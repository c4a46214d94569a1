package org.ontograph.bolt.backend;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import org.postgresql.core.BaseConnection;
import org.postgresql.core.TransactionState;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A backend's connection, which its transaction and the heartbeat take turns to use. */
final class BackendConnection {
    private static final Logger LOG = LoggerFactory.getLogger(BackendConnection.class);
    private static final int CHECK_TIMEOUT_MILLIS = 15_000;

    /** Checking for the listener makes PostgreSQL stop the statements of one that has died, and free their locks. */
    private static final String CONFIGURE =
            """
            SET default_transaction_isolation = 'repeatable read'; SET default_transaction_read_only = on;
            SET jit = off; SET plan_cache_mode = force_generic_plan; SET random_page_cost = 1.1;
            SET client_connection_check_interval = 250; SET log_parameter_max_length_on_error = 0""";

    @FunctionalInterface
    interface Work<T> {
        T run() throws SQLException;
    }

    private final BaseConnection connection;
    private final Duration idleTransactionTimeout;
    private final Map<String, PreparedStatement> statements = new HashMap<>();
    private final ReentrantLock turn = new ReentrantLock();
    private volatile long usedAt = System.nanoTime();
    private volatile @Nullable SQLException loss;

    BackendConnection(Link link) throws SQLException {
        connection = link.connection().unwrap(BaseConnection.class);
        idleTransactionTimeout = link.idleTransactionTimeout();
        connection.execSQLUpdate(CONFIGURE);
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
            usedAt = System.nanoTime();
            turn.unlock();
        }
    }

    /** Asks for one value between transactions, and waits only so long for it. */
    String ask(String sql) throws SQLException {
        return use(() -> promptly(() -> {
            boolean autoCommit = connection.getAutoCommit();
            connection.setAutoCommit(true);
            try (ResultSet row = prepared(sql).executeQuery()) {
                row.next();
                String answer = row.getString(1);
                connection.setAutoCommit(autoCommit);
                return answer;
            }
        }));
    }

    /**
     * Sends an empty statement if nothing else was sent for a while. That finds dead backends early, and wakes those
     * with a JVM, which would otherwise sleep through a request to end. For any thread.
     */
    void pingIfQuietFor(Duration time) {
        if (quietTime().compareTo(time) < 0 || !turn.tryLock()) {
            return;
        }
        try {
            if (!isClosed()) {
                promptly(this::ping);
            }
        } catch (SQLException e) {
            loss = e;
            close();
        } finally {
            turn.unlock();
        }
    }

    /** Why the connection was lost while it lay idle, if it was. For any thread. */
    Optional<SQLException> loss() {
        return Optional.ofNullable(loss);
    }

    /** Whether this failure came before the work that reported it, which was therefore never sent. */
    @SuppressWarnings("ReferenceEquality")
    boolean wasLostEarlier(SQLException failure) {
        return failure == loss;
    }

    PreparedStatement prepared(String sql) throws SQLException {
        PreparedStatement statement = statements.get(sql);
        if (statement == null) {
            statement = connection.prepareStatement(sql);
            statements.put(sql, statement);
        }
        return statement;
    }

    /** Moves on to the next of a statement's results that has rows, and to its first row. */
    static ResultSet nextRow(PreparedStatement statement) throws SQLException {
        ResultSet rows = statement.getResultSet();
        while (rows == null || rows.isClosed()) {
            statement.getMoreResults();
            rows = statement.getResultSet();
        }
        rows.next();
        return rows;
    }

    void setAutoCommit(boolean on) throws SQLException {
        connection.setAutoCommit(on);
    }

    /** Whether it has had nothing to do for so long. For any thread. */
    boolean hasRestedFor(Duration time) {
        return !turn.isLocked() && quietTime().compareTo(time) >= 0;
    }

    Duration quietTime() {
        return Duration.ofNanos(System.nanoTime() - usedAt);
    }

    boolean isInTransaction() {
        return connection.getTransactionState() != TransactionState.IDLE;
    }

    boolean hasFailedTransaction() {
        return connection.getTransactionState() == TransactionState.FAILED;
    }

    int processId() {
        return connection.getBackendPID();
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
            Link.close(connection);
        } finally {
            turn.unlock();
        }
    }

    /** Pings keep PostgreSQL's timer for idle transactions from ever running out, so this keeps the time instead. */
    private boolean ping() throws SQLException {
        if (!idleTransactionTimeout.isZero()
                && isInTransaction()
                && quietTime().compareTo(idleTransactionTimeout) > 0) {
            throw new SQLException("Idle for too long", SqlFailures.IDLE_TOO_LONG);
        }
        connection.execSQLUpdate("");
        return true;
    }

    private <T> T promptly(Work<T> work) throws SQLException {
        connection.setNetworkTimeout(Runnable::run, CHECK_TIMEOUT_MILLIS);
        T answer = work.run();
        connection.setNetworkTimeout(Runnable::run, 0);
        return answer;
    }
}
