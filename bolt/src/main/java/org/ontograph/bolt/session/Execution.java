package org.ontograph.bolt.session;

import java.util.function.Supplier;
import org.ontograph.bolt.backend.Backend;
import org.ontograph.bolt.message.Message;
import org.ontograph.compat.transaction.ListenerTransactions;
import org.ontograph.cypher.result.QueryType;
import org.ontograph.engine.wire.Call;
import org.ontograph.engine.wire.Chunk;
import org.ontograph.engine.wire.Setting;
import org.ontograph.packstream.Dialect;

/** One statement's calls to the engine, in the cheapest transaction that its habit suggests. */
final class Execution {
    private final BackendLine line;
    private final Habit habit;
    private final boolean explicit;
    private final boolean readOnly;
    private boolean writes;

    /** @param readOnly whether the client asked for read mode; the backend may allow no more anyway */
    Execution(BackendLine line, Habit habit, boolean explicit, boolean readOnly) {
        this.line = line;
        this.habit = habit;
        this.explicit = explicit;
        this.readOnly = readOnly || line.backend().isReadOnly();
        writes = habit.writes() && !this.readOnly;
    }

    boolean writes() {
        return writes;
    }

    /**
     * Runs the statement through all its writes, up to its first rows.
     *
     * @param fetchFollows whether the client has asked for the result already, so that it may be committed at once
     */
    Chunk start(
            String graph,
            Message.Run run,
            Dialect dialect,
            boolean fetchFollows,
            Supplier<ListenerTransactions> transactions) {
        Chunk chunk = attempt(graph, run, dialect, fetchFollows && mayBeBrief());
        if (chunk.progress() == Chunk.Progress.RETRY) {
            line.backend().rollback();
            chunk = attempt(graph, run, dialect, false);
        }
        if (chunk.progress() == Chunk.Progress.PUBLISH) {
            line.backend().publish(transactions.get());
            chunk = next();
        }
        while (chunk.progress() == Chunk.Progress.COMMIT) {
            line.commit();
            chunk = next();
        }
        return chunk;
    }

    Chunk next() {
        return call(Call.Step.NEXT);
    }

    Chunk discard() {
        return call(Call.Step.DISCARD);
    }

    /** A timeout that struck just after a brief write's commit would be reported for a statement that took effect. */
    private boolean mayBeBrief() {
        return habit.isBrief() && line.backend().hasBriefCalls() && !(writes && line.remainingMillis() > 0);
    }

    private Chunk attempt(String graph, Message.Run run, Dialect dialect, boolean brief) {
        Setting setting = explicit ? Setting.EXPLICIT : Setting.forAutoCommit(writes, brief);
        long startedAt = System.nanoTime();
        Chunk chunk = call(new Call.Run(
                graph, run.statement(), run.parameters(), dialect, setting, readOnly, line.remainingMillis()));
        habit.learn(chunk, setting, System.nanoTime() - startedAt);
        writes = chunk.type() != QueryType.READ && !readOnly;
        return chunk;
    }

    private Chunk call(Call call) {
        boolean snapshot = explicit ? readOnly : !writes;
        return line.call(call, new Backend.Context(snapshot, habit.label(), habit.isBrief() && !habit.writes()));
    }
}
