package org.ontograph.bolt.backend;

/** What a transaction wants a backend for. Each kind leaves a backend of the budget to the kinds before it. */
public enum Workload {
    /** Showing and ending transactions, which is how a full pool is emptied. */
    ADMINISTRATION,
    /** Reading, or a statement that is not yet known to write. */
    READ,
    WRITE
}
