package org.ontograph.search.text;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import java.util.Arrays;
import java.util.stream.LongStream;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.search.index.SearchIndex;
import org.ontograph.store.log.ChangeHistory;
import org.ontograph.store.log.Overlay;
import org.ontograph.store.log.RowChange;
import org.ontograph.store.log.SegmentHistory;
import org.ontograph.store.log.Segments;
import org.ontograph.store.sql.PackedRows;

/**
 * The documents of a full-text index, each with the transaction that wrote its entry. The change history says which
 * entities were written, and these say whether that touched their text.
 */
final class EntryVersions {
    private final long[] ids;
    private final int[] writers;
    private final long[] segments;

    /** Ascending ranges of ids, with both ends. */
    private record Ranges(LongArrayList firsts, LongArrayList lasts) {
        void add(long first, long last) {
            firsts.add(first);
            lasts.add(last);
        }
    }

    private EntryVersions(long[] ids, int[] writers) {
        this.ids = ids;
        this.writers = writers;
        segments = Arrays.stream(ids).map(Segments::of).distinct().toArray();
    }

    static EntryVersions of(SearchIndex index) {
        return read(index, new long[] {Long.MIN_VALUE}, new long[] {Long.MAX_VALUE});
    }

    /** Ascending. */
    long[] ids() {
        return ids;
    }

    long bytes() {
        return (long) (Long.BYTES + Integer.BYTES) * ids.length;
    }

    /** Whether the index still has just these entries, which it had at an earlier position of a history. */
    boolean stillHold(SearchIndex index, ChangeHistory history, long position) {
        Ranges written = writtenSince(index, history, position);
        if (written.firsts().isEmpty()) {
            return true;
        }
        EntryVersions now =
                read(index, written.firsts().toArray(), written.lasts().toArray());
        int matched = 0;
        for (int range = 0; range < written.firsts().size(); range++) {
            int found = Arrays.binarySearch(ids, written.firsts().get(range));
            long last = written.lasts().get(range);
            for (int i = found < 0 ? -found - 1 : found; i < ids.length && ids[i] <= last; i++, matched++) {
                if (matched == now.ids.length || now.ids[matched] != ids[i] || now.writers[matched] != writers[i]) {
                    return false;
                }
            }
        }
        return matched == now.ids.length;
    }

    /** Only a segment that had documents, or has gained one of the index's labels, can matter. */
    private Ranges writtenSince(SearchIndex index, ChangeHistory history, long position) {
        Entity entity = index.definition().entity();
        LongStream gained = index.definition().labelsOrTypes().stream()
                .flatMapToLong(name -> Arrays.stream(history.reached(entity, name)));
        Ranges written = new Ranges(new LongArrayList(), new LongArrayList());
        LongStream.concat(Arrays.stream(segments), gained).sorted().distinct().forEach(segment -> {
            SegmentHistory<RowChange> changes = history.rows(entity, segment);
            Overlay<RowChange> overlay = changes.overlayAfter(position);
            long first = Segments.firstId(segment);
            if (changes.floor() > position) {
                written.add(first, first + (Segments.SIZE - 1));
            } else if (overlay != null) {
                overlay.since(position).forEach(row -> written.add(first + row.offset(), first + row.offset()));
            }
        });
        return written;
    }

    private static EntryVersions read(SearchIndex index, long[] firsts, long[] lasts) {
        PackedRows rows = index.session()
                .sql()
                .packed(
                        "SELECT " + PackedRows.record(PackedRows.int8("id"), "xidsend(writer)")
                                + " FROM unnest(?::int8[], ?::int8[]) written (first, last), LATERAL (SELECT id, xmin"
                                + " FROM " + index.table() + " WHERE id BETWEEN first AND last OFFSET 0)"
                                + " entry (id, writer) ORDER BY id",
                        firsts,
                        lasts);
        LongArrayList ids = new LongArrayList();
        IntArrayList writers = new IntArrayList();
        while (rows.hasNext()) {
            ids.add(rows.readLong());
            writers.add(rows.readInt());
        }
        return new EntryVersions(ids.toArray(), writers.toArray());
    }
}
