package org.ontograph.store.log;

import java.util.List;
import org.ontograph.cypher.graph.Entity;

/**
 * A row of the change log: what one SQL statement did to one table.
 *
 * @param ids at least those of the rows that it wrote
 * @param names at least the labels or types of the rows that it inserted or updated; the empty name stands for any
 * @param links the relationships that it inserted or deleted, unless they were many
 * @param sources if they were many, at least the nodes that they leave
 */
record LogEntry(
        long xid,
        long part,
        Entity entity,
        Operation operation,
        IdRanges ids,
        List<String> names,
        List<Link> links,
        IdRanges sources,
        IdRanges targets) {

    enum Operation {
        INSERT,
        UPDATE,
        DELETE,
        TRUNCATE,
        /** Entries of transactions below the first of {@code ids} were removed. */
        PRUNE
    }

    /** About what it counts for when the log is pruned. */
    long bytes() {
        return 256 + 28L * links.size() + 24L * ids.size();
    }
}
