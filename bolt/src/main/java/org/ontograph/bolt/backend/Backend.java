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

/** A PostgreSQL backend with an engine, for one transaction at a time. A transaction begins with its first call. */
public abstract sealed class Backend permits PlJavaBackend, EmbeddedBackend {
    /** It gives a boolean, since the driver spends a round trip before a statement whose result it knows to be unbounded. */
    static final String LABEL = "set_config('application_name', ?, true) IS NULL";

    /** A commit that meets a crashed server has an unknown outcome; after a pause, a ping first makes it a known one. */
    private static final Duration PAUSE_BEFORE_COMMIT = Duration.ofMillis(100);

    /** Whatever may refuse a commit runs in this, so a failure before its end proves that nothing was committed. */
    private static final String CHECK_CONSTRAINTS = "SET CONSTRAINTS ALL IMMEDIATE; ";

    final BackendConnection connection;
    final Link link;
    final BackendHealth health;
    final WalPositions positions;
    private long calls;

    /** Whether a COMMIT was sent that may have taken effect unacknowledged. */
    private boolean inDoubt;

    /** Guarded by this, so that no cancel hits the statements that clean up after a call. */
    private boolean cancellable;

    /** @param codeVersion an SQL expression that changes when the engine's code does */
    Backend(Link link, String codeVersion) throws SQLException {
        this.link = link;
        connection = new BackendConnection(link);
        health = new BackendHealth(connection, codeVersion);
        positions = new WalPositions(connection);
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
        commitWith(positions.commitStatements());
        return positions.committed();
    }

    /** Commits the writes so far of a statement that goes on. */
    public final void commitBatch() {
        if (link.pooled()) {
            commitWith(connection.commitAndChain());
            positions.forgetCommit();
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
            health.spoil(e);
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

    /**
     * Fails unless the transaction was committed. Nothing that went wrong after that is the transaction's failure.
     *
     * @param reachedCommit whether the statement before the COMMIT is known to have succeeded
     */
    final void confirmCommit(Pipeline.Results results, boolean reachedCommit) throws SQLException {
        if (!results.completed("COMMIT")) {
            throw doubted(results.getException(), reachedCommit);
        }
        positions.noteCommit(results);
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

    private synchronized void setCancellable(boolean now) {
        cancellable = now;
    }

    private CypherException explain(SQLException failure) {
        boolean mayHaveCommitted = inDoubt;
        inDoubt = false;
        Optional<CypherException> ofEngine = connection.isClosed() ? Optional.empty() : reset();
        if (connection.isClosed()) {
            health.spoil(failure);
            return mayHaveCommitted ? SqlFailures.lostInCommit(failure) : SqlFailures.lost(failure);
        }
        CypherException explained = ofEngine.orElseGet(() -> SqlErrors.translate(failure));
        if (explained.status() == Status.UNKNOWN_ERROR) {
            health.spoil(failure);
        }
        return explained;
    }

    private Optional<CypherException> reset() {
        try {
            return resetEngine();
        } catch (SQLException e) {
            health.spoil(e);
            return Optional.empty();
        } finally {
            rollback();
        }
    }
}
