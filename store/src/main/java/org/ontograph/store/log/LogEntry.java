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
 * @param bytes what it counts for when the log is pruned
 * @param blockSize a large scattered write is logged as whole blocks of so many ids, most of which it may not have touched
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
        IdRanges targets,
        int bytes,
        int blockSize) {

    enum Operation {
        INSERT,
        UPDATE,
        DELETE,
        TRUNCATE,
        /** Entries of transactions below the first of {@code ids} were removed. */
        PRUNE
    }

    /** The names that the rows in one of its ranges of ids may have. */
    List<String> namesInRange(int length) {
        return ids.size() > 1 && length >= blockSize ? RowChange.ANY_NAMES : names;
    }
}
