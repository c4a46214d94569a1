package org.ontograph.bolt.backend;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.ontograph.bolt.support.Address;
import org.ontograph.compat.transaction.ListenerTransactions;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.engine.wire.Call;
import org.ontograph.engine.wire.Chunk;
import org.ontograph.engine.wire.FailureCodec;
import org.ontograph.engine.wire.Setting;
import org.ontograph.store.sql.SqlErrors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A PostgreSQL backend with an engine, for one transaction at a time. A transaction begins with its first call. Its
 * session defaults to read-only snapshots, so that a read needs no word about its transaction.
 */
public abstract sealed class Backend permits PlJavaBackend, EmbeddedBackend {
    static final String WRITING = "ISOLATION LEVEL READ COMMITTED READ WRITE";

    /** It gives a boolean, since the driver spends a round trip before a statement whose result it knows to be unbounded. */
    static final String LABEL = "set_config('application_name', ?, true) IS NULL";

    static final String COMMIT_AND_LOCATE = "COMMIT; SELECT (pg_current_wal_insert_lsn() - '0/0')::bigint";

    private static final Logger LOG = LoggerFactory.getLogger(Backend.class);
    private static final long TRUST_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** A commit that finds its backend gone has an unknown outcome; after a pause, a ping first makes it a known one. */
    private static final Duration PAUSE_BEFORE_COMMIT = Duration.ofMillis(2);

    private static final String REPLAYED = "SELECT coalesce(pg_last_wal_replay_lsn() - '0/0', 0)::bigint";

    /** What a backend took in when it started, and would not notice a change of. */
    private static final String STAMP =
            """
            SELECT concat_ws(' ', r.oid, pg_is_in_recovery(), to_regprocedure('ontograph.bolt(bytea)')::oid,
                (SELECT array_agg(s.setconfig::text ORDER BY s.setdatabase, s.setrole)
                 FROM pg_catalog.pg_db_role_setting s, pg_catalog.pg_database d
                 WHERE d.datname = current_database() AND s.setrole IN (0, r.oid) AND s.setdatabase IN (0, d.oid)), %s)
            FROM pg_catalog.pg_roles r WHERE r.rolname = session_user""";

    final BackendConnection connection;
    private final Link link;
    private final String stampQuery;
    private final String stamp;
    private long checkedAt = System.nanoTime();
    private long position;
    private long calls;
    private boolean spoiled;

    /** @param codeVersion an SQL expression that changes when the engine's code does */
    Backend(Link link, String codeVersion) throws SQLException {
        this.link = link;
        connection = new BackendConnection(link);
        stampQuery = STAMP.formatted(codeVersion);
        stamp = connection.ask(stampQuery);
    }

    /**
     * What the listener knows of a call.
     *
     * @param snapshot whether a transaction that begins with it is a read-only snapshot
     * @param label what {@code pg_stat_activity} is to show
     */
    public record Context(boolean snapshot, String label, boolean quickRead) {}

    /** Whether a call can take its BEGIN and COMMIT along in one round trip. */
    public abstract boolean hasBriefCalls();

    /** Whether it runs a JVM of its own, which takes a second to start and far longer to warm up. */
    abstract boolean hasJvm();

    abstract byte[] send(Call call, Context context) throws SQLException;

    public final boolean isReadOnly() {
        return link.readOnly();
    }

    /** After a failure the transaction is rolled back. */
    public final Chunk call(Call call, Context context) {
        calls++;
        try {
            return Chunk.decode(connection.use(() -> send(call, context)));
        } catch (SQLException e) {
            throw explain(e, call instanceof Call.Run run && run.setting() == Setting.BRIEF_WRITE);
        }
    }

    /** Commits writes, and gives a position in the write-ahead log that covers them. */
    public final long commit() {
        if (connection.hasFailedTransaction()) {
            rollback();
            throw Status.TRANSACTION_COMMIT_FAILED.exception("The transaction failed earlier, and was rolled back.");
        }
        if (connection.isInTransaction()) {
            connection.pingIfQuietFor(PAUSE_BEFORE_COMMIT);
            try {
                connection.use(() -> readPosition(execute(COMMIT_AND_LOCATE)));
            } catch (SQLException e) {
                throw explain(e, true);
            }
        }
        return position;
    }

    /** Ends a transaction that wrote nothing, or is to be undone. */
    public final void rollback() {
        try {
            if (connection.isInTransaction()) {
                connection.use(() -> execute("ROLLBACK"));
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

    /** Tells the open transaction what only the listener knows of the others. */
    public final void publish(ListenerTransactions transactions) {
        try {
            connection.use(() ->
                    execute("SELECT set_config(?, ?, true)", ListenerTransactions.SETTING, transactions.encode()));
        } catch (SQLException e) {
            throw explain(e, false);
        }
    }

    /** Stops the call in progress, if any. For any thread. */
    public void cancel() {
        connection.cancel();
    }

    /** Why the backend went away between calls, if it did. For any thread. */
    public final Optional<CypherException> loss() {
        return connection.loss().map(SqlFailures::lost);
    }

    /** Whether both are on one server, where process ids tell them apart. For any thread. */
    public final boolean isBeside(Backend other) {
        return server().equals(other.server());
    }

    /** For any thread. */
    public final int processId() {
        return connection.processId();
    }

    final long calls() {
        return calls;
    }

    final Address server() {
        return link.server();
    }

    final boolean hasReplayed(long wanted) {
        if (position < wanted) {
            check(REPLAYED).ifPresent(found -> position = Long.parseLong(found));
        }
        return position >= wanted;
    }

    /** Whether the backend is alive and up to date. It asks at most once a second, or again after a given time. */
    final boolean isCurrent(long doubtedAt) {
        long now = System.nanoTime();
        if (now - checkedAt < TRUST_NANOS && checkedAt - doubtedAt > 0) {
            return !connection.isClosed();
        }
        checkedAt = now;
        return check(stampQuery).filter(stamp::equals).isPresent();
    }

    final boolean isReusable() {
        return !spoiled && !connection.isInTransaction();
    }

    final PreparedStatement execute(String sql, String... parameters) throws SQLException {
        PreparedStatement statement = connection.prepared(sql);
        for (int i = 0; i < parameters.length; i++) {
            statement.setString(i + 1, parameters[i]);
        }
        statement.execute();
        return statement;
    }

    final long readPosition(PreparedStatement committed) throws SQLException {
        try (ResultSet row = BackendConnection.nextRow(committed)) {
            position = row.getLong(1);
            return position;
        }
    }

    private Optional<String> check(String sql) {
        try {
            return Optional.of(connection.ask(sql));
        } catch (SQLException e) {
            spoil(e);
            return Optional.empty();
        }
    }

    private CypherException explain(SQLException failure, boolean committing) {
        rollback();
        if (connection.isClosed()) {
            spoil(failure);
            return committing && !connection.wasLostEarlier(failure)
                    ? SqlFailures.lostInCommit(failure)
                    : SqlFailures.lost(failure);
        }
        CypherException explained = reset().orElseGet(() -> SqlErrors.translate(failure));
        if (explained.status() == Status.UNKNOWN_ERROR) {
            spoil(failure);
        }
        return explained;
    }

    private Optional<CypherException> reset() {
        try {
            return FailureCodec.decode(connection.use(() -> send(Call.Step.RESET, new Context(true, "", true))));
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
