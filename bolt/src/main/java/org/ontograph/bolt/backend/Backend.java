package org.ontograph.bolt.backend;

import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.ontograph.bolt.support.Address;
import org.ontograph.commands.server.ServerIdentity;
import org.ontograph.commands.transaction.ListenerTransactions;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.engine.wire.Call;
import org.ontograph.engine.wire.Chunk;
import org.ontograph.engine.wire.Setting;
import org.ontograph.packstream.Dialect;
import org.ontograph.store.sql.SqlErrors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A PostgreSQL backend with an engine, for one transaction at a time. A transaction begins with its first call. */
public abstract sealed class Backend permits PlJavaBackend, EmbeddedBackend {
    /** The log position of a commit that the server could not locate. No standby ever reaches it. */
    public static final long UNKNOWN_POSITION = 999_999_999_999_999_999L;

    /** It gives a boolean, since the driver spends a round trip before a statement whose result it knows to be unbounded. */
    static final String LABEL = "set_config('application_name', ?, true) IS NULL";

    private static final Logger LOG = LoggerFactory.getLogger(Backend.class);
    private static final Duration TRUST = Duration.ofSeconds(1);

    /** A commit that meets a crashed server has an unknown outcome; after a pause, a ping first makes it a known one. */
    private static final Duration PAUSE_BEFORE_COMMIT = Duration.ofMillis(100);

    /** Whatever may refuse a commit runs in this, so a failure before its end proves that nothing was committed. */
    private static final String CHECK_CONSTRAINTS = "SET CONSTRAINTS ALL IMMEDIATE; ";

    private static final String COMMIT_AND_LOCATE = "COMMIT; SELECT (pg_current_wal_insert_lsn() - '0/0')::bigint";
    private static final String REPLAYED = "SELECT coalesce(pg_last_wal_replay_lsn() - '0/0', 0)::bigint";

    /** What a backend took in when it started, and would not notice a change of. */
    private static final String STAMP =
            """
            SELECT concat_ws(' ', r.oid, r.rolconnlimit, pg_is_in_recovery(), to_regprocedure('ontograph.bolt(bytea)')::oid,
                (SELECT array_agg(s.setconfig::text ORDER BY s.setdatabase, s.setrole)
                 FROM pg_catalog.pg_db_role_setting s, pg_catalog.pg_database d
                 WHERE d.datname = current_database() AND s.setrole IN (0, r.oid) AND s.setdatabase IN (0, d.oid)), %s)
            FROM pg_catalog.pg_roles r WHERE r.rolname = session_user""";

    final BackendConnection connection;
    final Link link;
    private final String stampQuery;
    private final String stamp;
    private volatile long checkedAt = System.nanoTime();
    private volatile boolean spoiled;
    private long committedPosition;
    private long replayedPosition;
    private long calls;

    /** False once the server has refused to tell a log position, as one with storage of its own may. */
    private boolean knowsPositions = true;

    /** Whether a COMMIT was sent that may have taken effect unacknowledged. */
    private boolean inDoubt;

    /** Guarded by this, so that no cancel hits the statements that clean up after a call. */
    private boolean cancellable;

    /** @param codeVersion an SQL expression that changes when the engine's code does */
    Backend(Link link, String codeVersion) throws SQLException {
        this.link = link;
        connection = new BackendConnection(link);
        stampQuery = STAMP.formatted(codeVersion);
        stamp = connection.ask(stampQuery).orElseThrow();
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

    /**
     * The processors of the database's machine, if this backend runs a JVM there: that takes a second to start, and
     * far longer to warm up.
     */
    abstract OptionalInt jvmProcessors();

    abstract byte[] send(Call call, Context context) throws SQLException;

    /** Rolls back, and has the engine let go of its statement. Gives the engine's last failure, if it had one. */
    abstract Optional<CypherException> resetEngine() throws SQLException;

    void cancelCall() {
        connection.cancel();
    }

    public final boolean isReadOnly() {
        return link.readOnly();
    }

    /** After a failure the transaction is rolled back. */
    final Chunk call(Call call, Context context) {
        calls++;
        long startedAt = System.nanoTime();
        try {
            return Chunk.decode(connection.use(() -> {
                setCancellable(true);
                try {
                    return send(call, context);
                } finally {
                    setCancellable(false);
                }
            }));
        } catch (SQLException e) {
            Duration taken = Duration.ofNanos(System.nanoTime() - startedAt);
            throw SqlFailures.ofCall(explain(e), taken, link.statementTimeout());
        }
    }

    /** Commits writes, and gives a position in the write-ahead log that covers them. */
    public final long commit() {
        commitWith(commitStatements());
        return committedPosition;
    }

    /** Commits the writes so far of a statement that goes on. */
    public final void commitBatch() {
        if (link.pooled()) {
            commitWith(connection.commitAndChain());
            committedPosition = UNKNOWN_POSITION;
        } else {
            commit();
        }
    }

    /** Ends a transaction that only read. It need not wait for PostgreSQL, unless a pooler wants the session back. */
    public final void endReading() {
        if (link.pooled()) {
            rollback();
        } else {
            connection.deferRollback();
        }
    }

    /** Whether {@link #endReading} returns at once. */
    public final boolean endsReadingAtOnce() {
        return !link.pooled();
    }

    /** Rolls back, and has the engine let go of the statement that it has open. */
    public final void abandonStatement() {
        reset();
    }

    /** Tells the open transaction what only the listener knows of the others. */
    public final void publish(ListenerTransactions transactions) {
        try {
            connection.use(() -> connection
                    .pipeline()
                    .run("SELECT set_config(?, ?, true) IS NULL", ListenerTransactions.SETTING, transactions.encode()));
        } catch (SQLException e) {
            throw explain(e);
        }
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

    /** Runs a read of the listener's own, in a transaction of its own. It does not count towards {@link #calls}. */
    final void runAndDiscard(String graph, String statement, byte[] parameters, Context context, Duration timeout) {
        long before = calls;
        Call.Run run = new Call.Run(
                graph,
                statement,
                parameters,
                Dialect.BOLT_5,
                Setting.READ,
                true,
                timeout.toMillis(),
                ServerIdentity.DEFAULT);
        if (call(run, context).progress() != Chunk.Progress.DONE) {
            call(Call.Step.DISCARD, context);
        }
        rollback();
        calls = before;
    }

    /** Runs a query that writes and gives a boolean, in a transaction of its own that need not be durable. */
    final boolean commitUpkeep(String query, String parameter) {
        try {
            return connection.use(() -> connection
                    .pipeline()
                    .run(
                            connection.begin(false) + "SET LOCAL synchronous_commit = off; " + query + "; COMMIT",
                            parameter)
                    .lastQuery()
                    .getBoolean(1));
        } catch (SQLException e) {
            throw explain(e);
        }
    }

    final void rollback() {
        try {
            if (connection.isInTransaction()) {
                connection.use(() -> connection.pipeline().run("ROLLBACK"));
            }
        } catch (SQLException e) {
            spoil(e);
        }
    }

    /** Stops the call in progress, if any. For any thread. */
    final synchronized void cancel() {
        if (cancellable) {
            cancelCall();
        }
    }

    final long calls() {
        return calls;
    }

    final Address server() {
        return link.server();
    }

    final boolean hasReplayed(long wanted) {
        if (replayedPosition < wanted && wanted != UNKNOWN_POSITION && knowsPositions) {
            try {
                connection.ask(REPLAYED).ifPresent(found -> replayedPosition = Long.parseLong(found));
            } catch (SQLException e) {
                noteUnknownPosition(e);
            }
        }
        return replayedPosition >= wanted;
    }

    /** Whether the backend is alive and up to date. It asks at most once a second, or again after a given time. */
    final boolean isCurrent(long doubtedAt) {
        if (System.nanoTime() - checkedAt >= TRUST.toNanos() || checkedAt - doubtedAt <= 0) {
            checkStamp(() -> connection.ask(stampQuery));
        }
        return isReusable();
    }

    /** Checks now what {@link #isCurrent} would have to check soon, so that no client waits for it. For any thread. */
    final void checkAhead() {
        checkStamp(() -> connection.askIfFree(stampQuery));
    }

    /** Empty if the question could not be asked. A backend that fails it is not used again. */
    final Optional<String> answerOf(BackendConnection.Work<Optional<String>> question) {
        try {
            return question.run();
        } catch (SQLException e) {
            spoil(e);
            return Optional.empty();
        }
    }

    final boolean isReusable() {
        return !spoiled && !connection.isInTransaction() && !connection.isClosed();
    }

    final String commitStatements() {
        return knowsPositions ? COMMIT_AND_LOCATE : "COMMIT";
    }

    /**
     * Fails unless the transaction was committed. Nothing that went wrong after that is the transaction's failure.
     *
     * @param reachedCommit whether the statement before the COMMIT is known to have succeeded
     */
    final void confirmCommit(Pipeline.Results results, boolean reachedCommit) throws SQLException {
        SQLException failure = results.getException();
        if (!results.completed("COMMIT")) {
            throw doubted(failure, reachedCommit);
        }
        if (failure != null) {
            noteUnknownPosition(failure);
        }
        committedPosition =
                failure == null && knowsPositions ? results.lastQuery().getLong(1) : UNKNOWN_POSITION;
    }

    private void commitWith(String statements) {
        if (connection.hasFailedTransaction()) {
            rollback();
            throw Status.TRANSACTION_COMMIT_FAILED.exception("The transaction failed earlier, and was rolled back.");
        }
        if (!connection.isInTransaction()) {
            return;
        }
        connection.pingIfQuietFor(PAUSE_BEFORE_COMMIT);
        try {
            connection.use(() -> {
                Pipeline.Results results = connection.pipeline().send(CHECK_CONSTRAINTS + statements, List.of(), null);
                confirmCommit(results, results.completed("SET CONSTRAINTS"));
                return results;
            });
        } catch (SQLException e) {
            throw explain(e);
        }
    }

    private SQLException doubted(@Nullable SQLException failure, boolean reachedCommit) {
        inDoubt = failure != null && (reachedCommit || !SqlFailures.isFarewell(failure));
        return failure == null ? new SQLException("The transaction failed earlier, and was rolled back.") : failure;
    }

    private void noteUnknownPosition(SQLException failure) {
        LOG.debug("A log position is unknown: SQLSTATE {}", failure.getSQLState());
        knowsPositions = SqlFailures.isCancellation(failure);
    }

    private void checkStamp(BackendConnection.Work<Optional<String>> question) {
        long askedAt = System.nanoTime();
        answerOf(question).ifPresent(found -> {
            checkedAt = askedAt;
            if (!found.equals(stamp)) {
                spoiled = true;
            }
        });
    }

    private synchronized void setCancellable(boolean now) {
        cancellable = now;
    }

    private CypherException explain(SQLException failure) {
        boolean mayHaveCommitted = inDoubt;
        inDoubt = false;
        Optional<CypherException> ofEngine = connection.isClosed() ? Optional.empty() : reset();
        if (connection.isClosed()) {
            spoil(failure);
            return mayHaveCommitted ? SqlFailures.lostInCommit(failure) : SqlFailures.lost(failure);
        }
        CypherException explained = ofEngine.orElseGet(() -> SqlErrors.translate(failure));
        if (explained.status() == Status.UNKNOWN_ERROR) {
            spoil(failure);
        }
        return explained;
    }

    private Optional<CypherException> reset() {
        try {
            return resetEngine();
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
