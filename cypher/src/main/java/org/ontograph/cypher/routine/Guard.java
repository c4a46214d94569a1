package org.ontograph.cypher.routine;

/** Keeps a statement within its time and memory. */
public interface Guard {
    /** Fails once the statement is cancelled or out of time. Cheap: every loop that can run long calls it. */
    void poll();

    /** Accounts for memory that is about to be held, and fails beyond the statement's limit. */
    void reserve(long bytes);

    void release(long bytes);

    /** How much is reserved. */
    long held();

    /** Fails if a single value of this size would not fit; holds nothing. */
    default void require(long bytes) {
        reserve(bytes);
        release(bytes);
    }
}
