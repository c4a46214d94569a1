package org.ontograph.cypher.runtime.flow;

/** Holds memory against the statement's limit. What is left is given back when its owner ends. */
public interface MemoryAccount {
    void reserve(long bytes);

    void release(long bytes);
}
