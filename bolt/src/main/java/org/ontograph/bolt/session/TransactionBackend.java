package org.ontograph.bolt.session;

import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ontograph.bolt.backend.Backend;
import org.ontograph.bolt.backend.Backends;
import org.ontograph.bolt.backend.Identity;
import org.ontograph.bolt.backend.Lease;
import org.ontograph.bolt.backend.LeaseRequest;
import org.ontograph.bolt.backend.PreemptedException;
import org.ontograph.bolt.backend.Workload;
import org.ontograph.bolt.message.TransactionOptions;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.engine.wire.Call;
import org.ontograph.engine.wire.Chunk;

/** A transaction's hold on a backend: leased for its first statement, and stopped from any thread when it must end. */
final class TransactionBackend {
    private final Identity identity;
    private final TransactionOptions options;
    private final String graph;
    private final boolean explicit;
    private final Services services;
    private final long bookmarkedPosition;
    private final long begunAt = System.nanoTime();
    private final long deadline;
    private final AtomicBoolean cancelling = new AtomicBoolean();
    private volatile @Nullable Lease lease;
    private volatile @Nullable CypherException stop;

    /** The transaction that a preempted statement waited for. */
    private @Nullable String blocker;

    /** Whether it has done anything that a new transaction in PostgreSQL would lack. */
    private boolean pinned;

    /** A brief call has ended the transaction, so it is too late to stop it. */
    private boolean finished;

    /** A statement waits in the engine for the listener to commit its batch, or to tell of other transactions. */
    private boolean isMidStatement;

    TransactionBackend(
            Identity identity, TransactionOptions options, String graph, boolean explicit, Services services) {
        this.identity = identity;
        this.options = options;
        this.graph = graph;
        this.explicit = explicit;
        this.services = services;
        bookmarkedPosition = Bookmarks.latest(options.bookmarks());
        deadline = begunAt + TimeUnit.MILLISECONDS.toNanos(options.timeoutMillis());
    }

    long bookmarkedPosition() {
        return bookmarkedPosition;
    }

    /** Gets a backend that may do this work. One that was lent for reading may have to be given up for another. */
    Backend admit(Workload workload) {
        checkStopped();
        Lease held = lease;
        if (held != null && workload == Workload.WRITE) {
            if (mayWrite()) {
                held.markWriter();
            } else {
                release(Ending.READ);
                held = null;
            }
        }
        if (held == null) {
            Backends backends = services.backends();
            LeaseRequest request = request(workload);
            held = options.readOnly() ? backends.leaseForReading(request, bookmarkedPosition) : backends.lease(request);
            lease = held;
            blocker = null;
        }
        return held.backend();
    }

    /** Whether the backend that it holds may be used for writing. */
    boolean mayWrite() {
        return pinned || lease().mayWrite();
    }

    /** Keeps the transaction on its backend from now on. */
    void pin(boolean writer) {
        pinned = true;
        if (writer) {
            lease().markWriter();
        }
    }

    boolean lacksGraph() {
        return services.backends().lacksGraph(request(Workload.ADMINISTRATION));
    }

    Backend backend() {
        return lease().backend();
    }

    /** For any thread. */
    Optional<Backend> heldBackend() {
        return Optional.ofNullable(lease).map(Lease::backend);
    }

    /** @throws PreemptedException after which the statement must be admitted and run again */
    Chunk call(Call call, Backend.Context context) {
        return withLease(held -> {
            try {
                isMidStatement = false;
                Chunk chunk = held.call(call, context, !pinned && call instanceof Call.Run);
                isMidStatement =
                        chunk.progress() == Chunk.Progress.COMMIT || chunk.progress() == Chunk.Progress.PUBLISH;
                finished = call instanceof Call.Run run
                        && run.setting().isBrief()
                        && chunk.progress() == Chunk.Progress.DONE;
                if (!chunk.leftovers().missedParts().isEmpty()) {
                    services.backends()
                            .upkeep()
                            .noteMisses(identity, graph, chunk.leftovers().missedParts());
                }
                return chunk;
            } catch (PreemptedException preempted) {
                blocker = preempted.blocker();
                release(Ending.ROLLBACK);
                throw preempted;
            }
        });
    }

    /** Gives the position that covers the commit. Nothing stops a commit that has begun. */
    long commit() {
        return withLease(held -> held.backend().commit());
    }

    void commitBatch() {
        withLease(held -> {
            held.backend().commitBatch();
            return held;
        });
    }

    /** The time left, for the engine to keep to as well; 0 for no limit. */
    long remainingMillis() {
        return options.timeoutMillis() == 0
                ? 0
                : Math.max(1, TimeUnit.NANOSECONDS.toMillis(deadline - System.nanoTime()));
    }

    void checkStopped() {
        CypherException reason = stopReason();
        if (reason != null) {
            throw reason;
        }
    }

    @Nullable
    CypherException stopReason() {
        return finished ? null : stop;
    }

    /** Called over and over while a stopped transaction has a backend, since a cancel that comes too early is lost. */
    boolean enforceStop(boolean interrupted) {
        if (stop == null && interrupted) {
            stop = terminated();
        } else if (stop == null && options.timeoutMillis() > 0 && System.nanoTime() - deadline >= 0) {
            stop = Status.TRANSACTION_TIMED_OUT.exception(
                    "The transaction has not completed within the timeout specified at its start by the client ("
                            + options.timeoutMillis() + " ms).");
        }
        Lease held = lease;
        if (held == null) {
            return false;
        }
        if (stop != null && held.isCalling() && cancelling.compareAndSet(false, true)) {
            services.workers().execute(() -> {
                held.cancel();
                cancelling.set(false);
            });
        }
        return stop != null || held.backend().loss().isPresent();
    }

    /** Stops a transaction whose backend went away between calls, so that its place in the pool comes free. */
    void noticeLoss() {
        heldBackend().ifPresent(backend -> backend.loss().ifPresent(loss -> stop = explain(loss, backend)));
    }

    enum Ending {
        /** Nothing uncommitted was written, and no statement is open. */
        READ,
        ROLLBACK,
        /** A rollback, with a statement still open in the engine. */
        ABANDON
    }

    /** Gives the backend back. */
    void release(Ending ending) {
        Lease held = lease;
        lease = null;
        if (held != null) {
            if (ending == Ending.ABANDON || isMidStatement) {
                held.backend().abandonStatement();
            } else if (ending == Ending.READ) {
                held.backend().endReading();
            }
            held.close();
        }
    }

    private LeaseRequest request(Workload workload) {
        return new LeaseRequest(identity, graph, workload, explicit, begunAt, blocker, this::checkStopped, false);
    }

    private Lease lease() {
        checkStopped();
        Lease held = lease;
        if (held == null) {
            throw terminated();
        }
        return held;
    }

    private <T> T withLease(Function<Lease, T> work) {
        Lease held = lease();
        try {
            return work.apply(held);
        } catch (CypherException failure) {
            throw explain(failure, held.backend());
        }
    }

    private CypherException explain(CypherException failure, Backend backend) {
        CypherException reason = stop;
        if (failure.status() == Status.TRANSACTION_COMMIT_FAILED) {
            return failure;
        }
        if (reason != null) {
            return reason;
        }
        return services.backends().wasTerminated(backend, failure) ? terminated() : failure;
    }

    private static CypherException terminated() {
        return Status.TERMINATED.exception(
                "The transaction has been terminated. Retry your operation in a new transaction.");
    }
}
