package org.ontograph.bolt.backend;

import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.engine.wire.Call;
import org.ontograph.engine.wire.Chunk;

/** A backend that a transaction has to itself, until it closes the lease. */
public final class Lease implements AutoCloseable {
    private final Backend backend;
    private final LeaseRequest request;
    private final BackendPool pool;
    private volatile boolean writer;

    /** Cleared under this lock, so that no cancel reaches a backend that has gone on to other work. */
    private volatile @Nullable RunningCall running;

    Lease(Backend backend, LeaseRequest request, BackendPool pool) {
        this.backend = backend;
        this.request = request;
        this.pool = pool;
        writer = request.workload() == Workload.WRITE;
    }

    public Backend backend() {
        return backend;
    }

    /**
     * After a failure the transaction is rolled back.
     *
     * @param restartable whether the caller can begin its transaction again, if this throws {@link PreemptedException}
     */
    public Chunk call(Call call, Backend.Context context, boolean restartable) {
        // Only a wait in PostgreSQL is subject to its lock_timeout.
        RunningCall current = new RunningCall(restartable && !backend.link.hasLockTimeout());
        running = current;
        try {
            return backend.call(call, context);
        } catch (CypherException failure) {
            String blocker = current.preemptedBehind();
            throw blocker != null && failure.status() == Status.TERMINATED ? new PreemptedException(blocker) : failure;
        } finally {
            synchronized (this) {
                running = null;
            }
        }
    }

    /** For any thread. */
    public boolean isCalling() {
        return running != null;
    }

    /** Stops the call in progress, if any. For any thread. */
    public synchronized void cancel() {
        if (running != null) {
            backend.cancel();
        }
    }

    /** Whether the transaction may write with this backend, or else should give it to one that only reads. */
    public boolean mayWrite() {
        return writer || pool.admitsWriter(this);
    }

    /** Counts the transaction among those that write. */
    public void markWriter() {
        writer = true;
    }

    /** Rolls back what is not committed. */
    @Override
    public void close() {
        backend.rollback();
        pool.release(this);
    }

    boolean isWriter() {
        return writer;
    }

    LeaseRequest request() {
        return request;
    }

    @Nullable
    RunningCall running() {
        return running;
    }

    boolean isIn(RunningCall.State state) {
        RunningCall call = running;
        return call != null && call.state() == state;
    }

    @SuppressWarnings("ReferenceEquality")
    synchronized void preempt(RunningCall call) {
        if (running == call) {
            call.markPreempted();
            backend.cancel();
        }
    }
}
