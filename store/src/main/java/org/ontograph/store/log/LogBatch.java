package org.ontograph.store.log;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one SQL statement, and so one snapshot, found in the change log beyond a history.
 *
 * @param lineage null if the log does not tell of every write
 * @param complete false if there were too many entries to read
 * @param survivors relationships that exist under the id of one that an entry deleted
 */
record LogBatch(
        Snapshot snapshot, @Nullable Lineage lineage, boolean complete, List<LogEntry> entries, List<Link> survivors) {}
