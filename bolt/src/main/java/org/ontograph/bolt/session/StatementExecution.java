package org.ontograph.bolt.session;

import java.util.function.Supplier;
import org.ontograph.bolt.backend.Backend;
import org.ontograph.bolt.backend.PreemptedException;
import org.ontograph.bolt.backend.Workload;
import org.ontograph.bolt.message.Message;
import org.ontograph.commands.server.ServerIdentity;
import org.ontograph.commands.transaction.ListenerTransactions;
import org.ontograph.cypher.result.QueryType;
import org.ontograph.engine.wire.Call;
import org.ontograph.engine.wire.Chunk;
import org.ontograph.engine.wire.Setting;
import org.ontograph.packstream.Dialect;

/** One statement's calls to the engine, in the cheapest transaction that its profile suggests. */
final class StatementExecution {
    /**
     * What all statements of a transaction share.
     *
     * @param readOnly whether the client asked for read mode
     */
    record Scope(String graph, ServerIdentity server, Dialect dialect, boolean explicit, boolean readOnly) {}

    private final TransactionBackend backend;
    private final StatementProfile profile;
    private final Scope scope;

    /** The backend may allow no more than reading, whatever the client asked for. */
    private boolean readOnly;

    private boolean writes;

    StatementExecution(TransactionBackend backend, StatementProfile profile, Scope scope) {
        this.backend = backend;
        this.profile = profile;
        this.scope = scope;
        readOnly = scope.readOnly();
        writes = profile.writes() && !readOnly;
    }

    boolean writes() {
        return writes;
    }

    /**
     * Runs the statement through all its writes, up to its first rows.
     *
     * @param fetchFollows whether the client has asked for the result already, so that it may be committed at once
     */
    Chunk start(Message.Run run, boolean fetchFollows, Supplier<ListenerTransactions> transactions) {
        Chunk chunk = attempt(run, fetchFollows);
        while (chunk.progress() == Chunk.Progress.RETRY) {
            if (!scope.explicit()) {
                backend.backend().endReading();
            }
            chunk = attempt(run, false);
        }
        boolean publishes = chunk.progress() == Chunk.Progress.PUBLISH;
        if (writes || readOnly || !scope.explicit() || profile.readsTransactionClock() || publishes) {
            backend.pin(writes);
        }
        if (publishes) {
            backend.backend().publish(transactions.get());
            chunk = next();
        }
        while (chunk.progress() == Chunk.Progress.COMMIT) {
            backend.commitBatch();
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

    private Chunk attempt(Message.Run run, boolean fetchFollows) {
        while (true) {
            Backend admitted = backend.admit(workload());
            readOnly |= admitted.isReadOnly();
            writes &= !readOnly;
            if (profile.changesProjections()) {
                backend.pin(writes);
            }
            Setting setting = setting(fetchFollows && admitted.hasBriefCalls());
            long startedAt = System.nanoTime();
            try {
                Chunk chunk = call(new Call.Run(
                        scope.graph(),
                        run.statement(),
                        run.parameters(),
                        scope.dialect(),
                        setting,
                        readOnly,
                        backend.remainingMillis(),
                        scope.server()));
                profile.learn(chunk, setting, System.nanoTime() - startedAt);
                writes = chunk.type() != QueryType.READ && !readOnly;
                return chunk;
            } catch (PreemptedException again) {
                // Most likely it writes, and must not queue ahead of those that read.
                writes |= scope.explicit() && !readOnly;
            }
        }
    }

    private Workload workload() {
        if (profile.isAdministrative()) {
            return Workload.ADMINISTRATION;
        }
        return writes ? Workload.WRITE : Workload.READ;
    }

    private Setting setting(boolean mayBeBrief) {
        if (scope.explicit()) {
            boolean admitted = readOnly || workload() != Workload.READ || backend.mayWrite();
            return admitted ? Setting.EXPLICIT : Setting.EXPLICIT_READ;
        }
        // A timeout that struck just after a brief write's commit would be reported for a statement that took effect.
        boolean brief = mayBeBrief && profile.isBrief() && !(writes && backend.remainingMillis() > 0);
        return Setting.forAutoCommit(writes, brief);
    }

    private Chunk call(Call call) {
        boolean snapshot = scope.explicit() ? readOnly : !writes;
        boolean quickRead = !scope.explicit() && !writes && profile.isBrief();
        return backend.call(call, new Backend.Context(snapshot, profile.label(), quickRead));
    }
}
