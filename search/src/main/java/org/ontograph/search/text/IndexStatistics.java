package org.ontograph.search.text;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.ontograph.search.index.SearchIndex;
import org.ontograph.search.text.memory.FieldStatistics;

/**
 * The statistics of a full-text index.
 *
 * @param fields of the documents that have tokens
 */
record IndexStatistics(long documents, List<FieldStatistics> fields) {
    /** Empty for a role from which a policy hides rows. */
    static Optional<IndexStatistics> read(SearchIndex index) {
        record Entry(int field, FieldStatistics counts) {}
        List<Entry> entries = index.session()
                .sql()
                .list(
                        "SELECT field, documents, tokens FROM " + index.object("ledger"),
                        row -> new Entry(row.getInt(1), new FieldStatistics(row.getLong(2), row.getLong(3))));
        FieldStatistics[] sums =
                new FieldStatistics[index.definition().properties().size() + 1];
        Arrays.fill(sums, FieldStatistics.NONE);
        entries.stream()
                .filter(entry -> entry.field() < sums.length)
                .forEach(entry -> sums[entry.field()] = sums[entry.field()].plus(entry.counts()));
        return entries.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        new IndexStatistics(sums[0].documents(), List.of(sums).subList(1, sums.length)));
    }
}
