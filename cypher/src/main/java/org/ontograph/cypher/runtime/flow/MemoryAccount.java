package org.ontograph.cypher.runtime.flow;

/** Holds memory against the statement's limit, and gives it all back when it is closed. */
public interface MemoryAccount {
    void reserve(long bytes);

    void release(long bytes);
}
