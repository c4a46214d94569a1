package org.ontograph.transfer.copy;

import org.ontograph.cypher.graph.Entity;

/** How batches of rows get into a graph's tables. */
sealed interface TableLoad extends AutoCloseable permits InitialLoad, IncrementalLoad {
    long nextId(Entity entity);

    /** The batches arrive in the order of the calls, perhaps after the call has returned. */
    void copy(CopyRows rows);

    /** Leaves the graph whole, with all rows in it. */
    void finish(UsedTokens used);

    @Override
    void close();
}
