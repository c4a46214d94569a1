package org.ontograph.bolt.session;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.ontograph.bolt.backend.Backend;
import org.ontograph.bolt.message.Message;
import org.ontograph.bolt.message.Metadata;
import org.ontograph.bolt.message.TransactionOptions;
import org.ontograph.bolt.monitor.QueryLog;
import org.ontograph.bolt.monitor.Redaction;
import org.ontograph.bolt.session.TransactionBackend.Ending;
import org.ontograph.commands.transaction.ListenerTransactions;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.engine.wire.Chunk;

/** A client's transaction: an explicit one, or the one around an auto-commit statement. */
final class Transaction {
    /** The engine has one statement open at a time, so the listener holds the unread records of earlier ones. */
    private static final long MAX_UNREAD_BYTES = 64 << 20;

    private static final int MAX_UNREAD_RESULTS = 1000;

    private final Client client;
    private final TransactionOptions options;
    private final boolean explicit;
    private final Services services;
    private final String database;
    private final String graph;
    private final TransactionBackend backend;
    private final StatementExecution.Scope scope;
    private final Map<Long, OpenResult> results = new HashMap<>();
    private long latestQueryId = -1;
    private volatile String latestStatement = "";
    private boolean wrote;
    private boolean hasVectorIndex;
    private boolean committed;

    Transaction(Client client, TransactionOptions options, boolean explicit, Services services) {
        this.client = client;
        this.options = options;
        this.explicit = explicit;
        this.services = services;
        database = services.config().databaseName(options.database());
        graph = services.config().graphOf(database);
        backend = new TransactionBackend(client.identity(), options, graph, explicit, services);
        scope = new StatementExecution.Scope(
                graph, services.config().server(), client.dialect(), explicit, options.readOnly());
    }

    boolean isExplicit() {
        return explicit;
    }

    /** Whether {@link #commit} and {@link #close} would wait for nothing. */
    boolean commitsAtOnce() {
        return explicit && !wrote && results.isEmpty() && backend.stopReason() == null && closesAtOnce();
    }

    /** Whether {@link #close} would wait for nothing after a commit. */
    boolean closesAtOnce() {
        return backend.heldBackend().map(Backend::endsReadingAtOnce).orElse(true);
    }

    /** Fails if PostgreSQL has no such graph, with a message that has {@code %s} for its name. */
    void requireDatabase(String message) {
        if (backend.lacksGraph()) {
            services.databases().remove(client, graph);
            throw Status.DATABASE_NOT_FOUND.exception(message.formatted(graph));
        }
        services.databases().add(client, graph);
    }

    boolean isCommitted() {
        return committed;
    }

    Metadata withHomeDatabase(Metadata reply) {
        return options.database() == null && client.version().namesHomeDatabase() ? reply.with("db", database) : reply;
    }

    Metadata run(Message.Run run, boolean fetchFollows) {
        long startedAt = System.nanoTime();
        latestStatement = run.statement();
        Chunk first;
        try {
            readAheadAll();
            StatementExecution execution =
                    new StatementExecution(backend, services.profiles().of(run.statement()), scope);
            first = execution.start(run, fetchFollows, this::transactionsOfRole);
            wrote |= execution.writes();
            hasVectorIndex |= first.leftovers().hasVectorIndex();
            results.put(++latestQueryId, new OpenResult(run.statement(), startedAt, execution, first));
        } catch (CypherException failure) {
            if (failure.status() == Status.DATABASE_NOT_FOUND) {
                services.databases().remove(client, graph);
            }
            report(run.statement(), 0, Duration.ofNanos(System.nanoTime() - startedAt), failure.status());
            throw failure;
        }
        Metadata reply = new Metadata()
                .with("fields", ListValue.ofStrings(first.columns()))
                .with("t_first", TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - startedAt));
        return explicit ? reply.with("qid", latestQueryId) : reply;
    }

    Metadata fetch(Message.Fetch fetch, ReplyBuffer replies) {
        long startedAt = System.nanoTime();
        backend.checkStopped();
        long queryId = fetch.queryId() == Message.Fetch.DEFAULT ? latestQueryId : fetch.queryId();
        OpenResult result = results.get(queryId);
        if (result == null) {
            throw Status.REQUEST_INVALID.exception("There is no open result with the id " + queryId + ".");
        }
        boolean all = fetch.count() == Message.Fetch.DEFAULT;
        if (fetch.discard() && all) {
            result.discardAll();
        }
        for (long left = all ? Long.MAX_VALUE : fetch.count(); left > 0 && result.hasMore(); ) {
            replies.relieve(backend::checkStopped);
            left -= result.transfer(left, fetch.discard() ? null : replies.writer());
        }
        if (result.hasMore()) {
            return new Metadata().with("has_more", BooleanValue.TRUE);
        }
        Metadata summary = result.summary(options.notifications().orElse(client.notifications()), client.version())
                .with("t_last", TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - startedAt))
                .with("db", database);
        if (!explicit) {
            return commit(summary);
        }
        report(results.remove(queryId), null);
        return summary;
    }

    /** Adds a bookmark to the reply. A transaction that only read passes its own on, and is left for {@link #close}. */
    Metadata commit(Metadata reply) {
        backend.checkStopped();
        results.values().forEach(OpenResult::discardAll);
        reply.with("bookmark", Bookmarks.of(wrote ? backend.commit() : backend.bookmarkedPosition()));
        committed = true;
        if (hasVectorIndex) {
            services.backends().upkeep().noteCommit(client.identity(), graph, wrote);
        }
        reportAll(null);
        return reply;
    }

    /** For any thread; see {@link TransactionBackend#enforceStop}. */
    boolean enforceStop(boolean interrupted) {
        return backend.enforceStop(interrupted);
    }

    void closeIfStopped() {
        backend.noticeLoss();
        CypherException reason = backend.stopReason();
        if (reason != null) {
            close(reason.status());
        }
    }

    /** @param cause what the query log says of statements that are still open */
    void close(Status cause) {
        if (committed) {
            backend.release(Ending.READ);
        } else {
            backend.release(
                    results.values().stream().anyMatch(OpenResult::isInEngine) ? Ending.ABANDON : Ending.ROLLBACK);
        }
        reportAll(cause);
    }

    private ListenerTransactions transactionsOfRole() {
        Backend asking = backend.backend();
        services.backends().finishDeferredRollbacks();
        ListenerTransactions known = new ListenerTransactions();
        services.transactions()
                .get()
                .filter(other -> other.client.identity().isSameRole(client.identity()))
                .forEach(other -> other.describe(asking, known));
        return known;
    }

    /** For any thread. */
    private void describe(Backend asking, ListenerTransactions known) {
        backend.heldBackend()
                .filter(asking::isBeside)
                .ifPresent(held -> known.add(
                        held.processId(),
                        database,
                        client.connectionId(),
                        client.address(),
                        Redaction.of(latestStatement),
                        options.metadata()));
    }

    private void readAheadAll() {
        if (results.size() >= MAX_UNREAD_RESULTS) {
            throw tooMuchUnread(MAX_UNREAD_RESULTS + " results");
        }
        OpenResult latest = results.get(latestQueryId);
        while (latest != null) {
            if (results.values().stream().mapToLong(OpenResult::bufferedBytes).sum() > MAX_UNREAD_BYTES) {
                throw tooMuchUnread((MAX_UNREAD_BYTES >> 20) + " MB of records");
            }
            if (!latest.isInEngine()) {
                return;
            }
            latest.readAhead();
        }
    }

    private static CypherException tooMuchUnread(String amount) {
        return Status.MEMORY_LIMIT_EXCEEDED.exception("The transaction has more than " + amount
                + " unread. Read or discard them before running another statement.");
    }

    private void reportAll(@Nullable Status failure) {
        results.values().forEach(result -> report(result, failure));
        results.clear();
    }

    private void report(OpenResult result, @Nullable Status failure) {
        report(result.statement(), result.rowsSent(), result.age(), failure);
    }

    private void report(String statement, long rows, Duration duration, @Nullable Status failure) {
        services.metrics().countStatement(duration);
        services.queryLog()
                .record(new QueryLog.Entry(
                        client.connectionId(),
                        client.address(),
                        client.identity().role(),
                        graph,
                        statement,
                        rows,
                        duration,
                        failure));
    }
}
