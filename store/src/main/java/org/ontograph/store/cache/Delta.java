package org.ontograph.store.cache;

import java.util.List;

/**
 * What one SQL statement, and so one snapshot, told of a graph.
 *
 * @param lost whether the log no longer says what changed, so that the rows are of no use
 * @param nodes those that changed, and those that were next to load
 */
record Delta(Sighting sighting, boolean lost, List<Row> nodes, List<Row> relationships, Progress progress) {
    /** Up to which ids the tables are loaded; nodes come first. */
    record Progress(long lastNode, long lastRelationship) {
        static final Progress NONE = new Progress(Long.MIN_VALUE, Long.MIN_VALUE);
        static final long ALL = Long.MAX_VALUE;

        boolean isComplete() {
            return lastRelationship == ALL;
        }
    }
}
