package org.ontograph.bolt.session;

import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.ontograph.bolt.backend.Backend;
import org.ontograph.bolt.backend.Backends;
import org.ontograph.bolt.backend.Identity;
import org.ontograph.bolt.backend.Lease;
import org.ontograph.bolt.message.TransactionOptions;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.engine.wire.Call;
import org.ontograph.engine.wire.Chunk;

/** A transaction's line to its backend: leased with the first call, and cut from any thread when it must stop. */
final class BackendLine {
    private final Identity identity;
    private final TransactionOptions options;
    private final String graph;
    private final Services services;
    private final long deadline;
    private final AtomicBoolean cancelling = new AtomicBoolean();
    private volatile @Nullable Lease lease;
    private volatile @Nullable CypherException stop;

    /** A brief call has ended the transaction, so it is too late to stop it. */
    private boolean finished;

    /** Guarded by this, so that no cancel reaches a backend that has gone on to other work. */
    private volatile @Nullable Backend calling;

    BackendLine(Identity identity, TransactionOptions options, String graph, Services services) {
        this.identity = identity;
        this.options = options;
        this.graph = graph;
        this.services = services;
        deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(options.timeoutMillis());
    }

    Backend backend() {
        checkStopped();
        Lease held = lease;
        if (held == null) {
            Backends backends = services.backends();
            held = options.readOnly()
                    ? backends.leaseForReading(
                            identity, Bookmarks.latest(options.bookmarks()), graph, this::checkStopped)
                    : backends.lease(identity, graph, this::checkStopped);
            lease = held;
        }
        return held.backend();
    }

    /** For any thread. */
    Optional<Backend> heldBackend() {
        return Optional.ofNullable(lease).map(Lease::backend);
    }

    Chunk call(Call call, Backend.Context context) {
        Backend backend = backend();
        calling = backend;
        try {
            Chunk chunk = backend.call(call, context);
            finished =
                    call instanceof Call.Run run && run.setting().isBrief() && chunk.progress() == Chunk.Progress.DONE;
            return chunk;
        } catch (CypherException failure) {
            throw explain(failure, backend);
        } finally {
            synchronized (this) {
                calling = null;
            }
        }
    }

    /** Gives the position that covers the commit. Nothing stops a commit that has begun. */
    long commit() {
        Backend backend = backend();
        try {
            return backend.commit();
        } catch (CypherException failure) {
            throw explain(failure, backend);
        }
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

    /** Called over and over while a stopped line has a backend, since a cancel that comes too early is lost. */
    boolean enforceStop(boolean interrupted) {
        if (stop == null && interrupted) {
            stop = terminated();
        } else if (stop == null && options.timeoutMillis() > 0 && System.nanoTime() - deadline >= 0) {
            stop = Status.TRANSACTION_TIMED_OUT.exception(
                    "The transaction has not completed within the timeout specified at its start by the client ("
                            + options.timeoutMillis() + " ms).");
        }
        if (stop != null && calling != null && cancelling.compareAndSet(false, true)) {
            services.workers().execute(this::cancel);
        }
        return heldBackend()
                .filter(backend -> stop != null || backend.loss().isPresent())
                .isPresent();
    }

    /** Stops a line whose backend went away between calls, so that its place in the pool comes free. */
    void noticeLoss() {
        heldBackend().ifPresent(backend -> backend.loss().ifPresent(loss -> stop = explain(loss, backend)));
    }

    /** Rolls back what is not committed, and gives the backend back. */
    void close(boolean statementOpen) {
        Lease held = lease;
        lease = null;
        if (held != null) {
            if (statementOpen) {
                held.backend().abandonStatement();
            }
            held.close();
        }
    }

    private synchronized void cancel() {
        Backend backend = calling;
        if (backend != null) {
            backend.cancel();
        }
        cancelling.set(false);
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
