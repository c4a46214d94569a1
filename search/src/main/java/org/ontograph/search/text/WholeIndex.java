package org.ontograph.search.text;

import org.ontograph.search.index.SearchIndex;
import org.ontograph.search.text.memory.InvertedIndex;
import org.ontograph.store.log.ChangeHistory;

/**
 * A copy of a full-text index in memory.
 *
 * @param loaded the version of the graph that it was made from
 * @param confirmed the latest position of that history at which the index was still the same
 */
record WholeIndex(InvertedIndex terms, EntryVersions entries, ChangeHistory.Version loaded, long confirmed) {
    long bytes() {
        return terms.bytes() + entries.bytes();
    }

    /** Whether it has the documents that a statement with this history sees. */
    boolean holdsAt(SearchIndex index, ChangeHistory history) {
        return history.origin().id() == loaded.origin()
                && history.position() >= loaded.position()
                && entries.stillHold(index, history, isAheadOf(history) ? loaded.position() : confirmed);
    }

    boolean isAheadOf(ChangeHistory history) {
        return history.origin().id() == loaded.origin() && history.position() < confirmed;
    }

    WholeIndex confirmedAt(long position) {
        return new WholeIndex(terms, entries, loaded, position);
    }
}
