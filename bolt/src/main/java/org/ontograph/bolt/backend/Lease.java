package org.ontograph.bolt.backend;

/** A backend that a transaction has to itself, until it closes the lease. */
public final class Lease implements AutoCloseable {
    private final Backend backend;
    private final BackendPool pool;

    Lease(Backend backend, BackendPool pool) {
        this.backend = backend;
        this.pool = pool;
    }

    public Backend backend() {
        return backend;
    }

    /** Rolls back what is not committed. */
    @Override
    public void close() {
        backend.rollback();
        pool.release(backend);
    }
}
