package org.ontograph.bolt.backend;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.ontograph.bolt.support.Address;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.engine.wire.Call;
import org.ontograph.engine.wire.Chunk;
import org.ontograph.engine.wire.FailureCodec;
import org.ontograph.engine.wire.Setting;
import org.postgresql.core.BaseConnection;
import org.postgresql.core.TransactionState;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A PostgreSQL backend with an engine, for one transaction at a time. A transaction begins with its first call. Its
 * session defaults to read-only snapshots, so that a read needs no word about its transaction.
 */
public abstract sealed class Backend permits PlJavaBackend, EmbeddedBackend {
    static final String WRITING = "ISOLATION LEVEL READ COMMITTED READ WRITE";
    static final String LABEL = "set_config('application_name', ?, true)";
    static final String COMMIT_AND_LOCATE = "COMMIT; SELECT (pg_current_wal_insert_lsn() - '0/0')::bigint";

    private static final Logger LOG = LoggerFactory.getLogger(Backend.class);
    private static final long TRUST_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final int CHECK_TIMEOUT_MILLIS = 5000;
    private static final String CONFIGURE =
            """
            SET default_transaction_isolation = 'repeatable read'; SET default_transaction_read_only = on;
            SET jit = off; SET plan_cache_mode = force_generic_plan;
            SET client_connection_check_interval = 500; SET log_parameter_max_length_on_error = 0""";

    /** What a backend took in when it started, and would not notice a change of. */
    private static final String STAMP =
            """
            SELECT concat_ws(' ', r.oid, pg_is_in_recovery(), to_regprocedure('ontograph.bolt(bytea)')::oid,
                (SELECT array_agg(s.setconfig::text ORDER BY s.setdatabase, s.setrole)
                 FROM pg_catalog.pg_db_role_setting s, pg_catalog.pg_database d
                 WHERE d.datname = current_database() AND s.setrole IN (0, r.oid) AND s.setdatabase IN (0, d.oid)), %s)
            FROM pg_catalog.pg_roles r WHERE r.rolname = session_user""";

    private final Link link;
    private final BaseConnection connection;
    private final Map<String, PreparedStatement> statements = new HashMap<>();
    private final String stampQuery;
    private final String stamp;
    private long checkedAt = System.nanoTime();
    private long idleSince = checkedAt;
    private long position;
    private boolean spoiled;

    /** @param codeVersion an SQL expression that changes when the engine's code does */
    Backend(Link link, String codeVersion) throws SQLException {
        this.link = link;
        connection = link.connection().unwrap(BaseConnection.class);
        connection.execSQLUpdate(CONFIGURE);
        stampQuery = STAMP.formatted(codeVersion);
        stamp = query(stampQuery);
    }

    /** What the listener knows of a call, for the backend to act on. */
    public record Context(boolean snapshot, String label, boolean expectedBrief) {}

    /** Whether a call can take its BEGIN and COMMIT along in one round trip. */
    public abstract boolean hasBriefCalls();

    abstract byte[] send(Call call, Context context) throws SQLException;

    public final boolean isReadOnly() {
        return link.readOnly();
    }

    /** After a failure the transaction is rolled back. */
    public final Chunk call(Call call, Context context) {
        try {
            return Chunk.decode(send(call, context));
        } catch (SQLException e) {
            throw explain(e, call instanceof Call.Run run && run.setting() == Setting.BRIEF_WRITE);
        }
    }

    /** Commits writes, which {@link #position} then covers. */
    public final void commit() {
        if (connection.getTransactionState() == TransactionState.FAILED) {
            rollback();
            throw Status.TRANSACTION_COMMIT_FAILED.exception("The transaction failed earlier, and was rolled back.");
        }
        try {
            if (isInTransaction()) {
                PreparedStatement statement = prepared(COMMIT_AND_LOCATE);
                statement.execute();
                readPosition(statement);
            }
        } catch (SQLException e) {
            throw explain(e, true);
        }
    }

    /** Ends a transaction whose outcome matters to nobody: one that wrote nothing, or is to be undone. */
    public final void rollback() {
        try {
            if (isInTransaction()) {
                prepared("ROLLBACK").execute();
            }
        } catch (SQLException e) {
            spoil(e);
        }
    }

    /** Rolls back, and has the engine let go of the statement that it has open. */
    public final void abandonStatement() {
        rollback();
        reset();
    }

    /** A position in the write-ahead log that this server is known to have reached. */
    public final long position() {
        return position;
    }

    /** Stops the call in progress, if any. Unlike the other methods, it is for other threads. */
    public void cancel() {
        try {
            connection.cancelQuery();
        } catch (SQLException e) {
            LOG.debug("A statement could not be cancelled: {}", e.getMessage());
        }
    }

    final Address server() {
        return link.server();
    }

    final boolean hasReplayed(long wanted) {
        if (position < wanted) {
            check("SELECT (pg_last_wal_replay_lsn() - '0/0')::bigint")
                    .ifPresent(found -> position = Long.parseLong(found));
        }
        return position >= wanted;
    }

    /** Whether the backend is alive and up to date. It asks at most once a second, or again after a given time. */
    final boolean isCurrent(long doubtedAt) {
        long now = System.nanoTime();
        if (now - checkedAt < TRUST_NANOS && checkedAt - doubtedAt > 0) {
            return true;
        }
        checkedAt = now;
        return check(stampQuery).filter(stamp::equals).isPresent();
    }

    final boolean isReusable() {
        return !spoiled && !isInTransaction();
    }

    final void rest() {
        idleSince = System.nanoTime();
    }

    final Duration idleTime() {
        return Duration.ofNanos(System.nanoTime() - idleSince);
    }

    final void close() {
        link.close();
    }

    final boolean isInTransaction() {
        return connection.getTransactionState() != TransactionState.IDLE;
    }

    final PreparedStatement prepared(String sql) throws SQLException {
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

    final void readPosition(PreparedStatement statement) throws SQLException {
        try (ResultSet row = nextRow(statement)) {
            position = row.getLong(1);
        }
    }

    /** Asks between transactions; empty, and the backend spoiled, if no answer comes soon. */
    private Optional<String> check(String sql) {
        try {
            boolean autoCommit = connection.getAutoCommit();
            connection.setAutoCommit(true);
            connection.setNetworkTimeout(Runnable::run, CHECK_TIMEOUT_MILLIS);
            String answer = query(sql);
            connection.setNetworkTimeout(Runnable::run, 0);
            connection.setAutoCommit(autoCommit);
            return Optional.of(answer);
        } catch (SQLException e) {
            spoil(e);
            return Optional.empty();
        }
    }

    private String query(String sql) throws SQLException {
        try (ResultSet row = prepared(sql).executeQuery()) {
            row.next();
            return row.getString(1);
        }
    }

    private CypherException explain(SQLException failure, boolean committing) {
        rollback();
        if (connection.getQueryExecutor().isClosed()) {
            spoil(failure);
            return committing ? SqlFailures.lostInCommit(failure) : SqlFailures.lost(failure);
        }
        CypherException explained = reset().orElseGet(() -> SqlFailures.of(failure));
        if (explained.status() == Status.UNKNOWN_ERROR) {
            spoil(failure);
        }
        return explained;
    }

    private Optional<CypherException> reset() {
        try {
            return FailureCodec.decode(send(Call.Step.RESET, new Context(true, "", true)));
        } catch (SQLException e) {
            spoil(e);
            return Optional.empty();
        } finally {
            rollback();
        }
    }

    private void spoil(SQLException cause) {
        LOG.debug("A backend will not be used again: SQLSTATE {}", cause.getSQLState());
        spoiled = true;
    }
}
