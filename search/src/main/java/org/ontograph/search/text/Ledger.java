package org.ontograph.search.text;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.ontograph.search.index.SearchIndex;
import org.ontograph.search.text.memory.FieldStatistics;

/**
 * The state of a full-text index, as one snapshot shows it.
 *
 * @param stamps equal for two snapshots only if they show the same documents
 * @param fields the statistics of the documents that have tokens
 */
record Ledger(Set<String> stamps, long documents, List<FieldStatistics> fields) {
    /** Empty for a role from which a policy hides rows. */
    static Optional<Ledger> read(SearchIndex index) {
        record Entry(String stamp, int field, FieldStatistics counts) {}
        List<Entry> entries = index.session()
                .sql()
                .list(
                        "SELECT stamp::text, field, documents, tokens FROM " + index.object("ledger"),
                        row -> new Entry(
                                row.getString(1), row.getInt(2), new FieldStatistics(row.getLong(3), row.getLong(4))));
        FieldStatistics[] sums =
                new FieldStatistics[index.definition().properties().size() + 1];
        Arrays.fill(sums, FieldStatistics.NONE);
        Set<String> stamps = new HashSet<>();
        for (Entry entry : entries) {
            stamps.add(entry.stamp());
            sums[entry.field()] = sums[entry.field()].plus(entry.counts());
        }
        return entries.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        new Ledger(stamps, sums[0].documents(), List.of(sums).subList(1, sums.length)));
    }
}
