package org.ontograph.store.packed;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.Comparisons;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.catalog.IndexDefinition;
import org.ontograph.store.log.RowChange;
import org.ontograph.store.log.RowChange.Row;
import org.ontograph.store.log.Segments;
import org.ontograph.store.packed.PackedView.Need;
import org.ontograph.store.packed.PartCursor.Patched;
import org.ontograph.store.packed.part.ColumnPart;

/** Finds nodes by the values of their properties, through the hash index that each segment's column has. */
final class PackedSeek {
    /** What a statement on a B-tree, and each value that it looks up, cost in probes of a segment. */
    private static final int PROBES_PER_STATEMENT = 2500;

    private static final int PROBES_PER_LOOKUP = 150;
    private static final int PROBES_PER_SEGMENT_TAKEN = 3;

    private final PackedTable table;
    private final List<String> labels;
    private final List<String> keys;
    private final List<List<Value>> tuples;
    private final List<LongArrayList> found = new ArrayList<>();
    private final Map<Value, IntArrayList> placesByValue = new HashMap<>();
    private int probed;
    private boolean lacksSomething;

    PackedSeek(PackedTable table, List<String> labels, List<String> keys, List<List<Value>> tuples) {
        this.table = table;
        this.labels = labels;
        this.keys = keys;
        this.tuples = tuples;
    }

    /**
     * For each tuple, the ids of the nodes that have it, ascending; null if the tables must be asked, or are faster.
     *
     * @param indexes those that the tables have for it
     */
    @Nullable
    List<LongArrayList> run(TableScans scans, List<IndexDefinition> indexes, Guard guard) {
        long[] segments = canSeek() ? scans.segments(labels, Need.OPTIONAL) : null;
        if (segments == null) {
            return null;
        }
        long probesLeft =
                indexes.isEmpty() ? Long.MAX_VALUE : PROBES_PER_STATEMENT + (long) PROBES_PER_LOOKUP * tuples.size();
        probesLeft -= (long) segments.length * (tuples.size() + PROBES_PER_SEGMENT_TAKEN);
        if (probesLeft < 0) {
            return null;
        }
        tuples.forEach(tuple -> found.add(new LongArrayList(1)));
        probed = segments.length > 0 && keys.size() > 1 ? mostSelectiveKey(Segments.firstId(segments[0])) : 0;
        PartCursor<ColumnPart, RowChange> column = table.column(keys.get(probed));
        List<Patched<ColumnPart, RowChange>> changed = new ArrayList<>();
        for (long segment : segments) {
            guard.poll();
            Patched<ColumnPart, RowChange> part = column.at(Segments.firstId(segment), Need.OPTIONAL);
            if (part.content == null || !part.content.indexesAll() || lacksSomething) {
                return null;
            }
            probe(part, part.content);
            if (part.hasChanges()) {
                changed.add(part);
            }
        }
        boolean unique = indexes.stream().anyMatch(index -> index.isUnique() && keys.containsAll(index.properties()));
        if (!unique || found.stream().anyMatch(LongArrayList::isEmpty)) {
            for (Patched<ColumnPart, RowChange> part : changed) {
                for (RowChange change : part.changes()) {
                    if (change.mayHave(labels)) {
                        if (--probesLeft < 0) {
                            return null;
                        }
                        compare(part, change);
                    }
                }
            }
        }
        found.forEach(LongArrayList::sort);
        return lacksSomething ? null : found;
    }

    private boolean canSeek() {
        for (List<Value> tuple : tuples) {
            for (Value value : tuple) {
                if (!ColumnPart.canSeek(value)) {
                    return false;
                }
            }
        }
        return !keys.isEmpty();
    }

    private int mostSelectiveKey(long firstId) {
        int best = 0;
        int mostDistinct = 0;
        for (int key = 0; key < keys.size(); key++) {
            ColumnPart column = table.column(keys.get(key)).at(firstId, Need.OPTIONAL).content;
            if (column != null && column.distinct() > mostDistinct) {
                best = key;
                mostDistinct = column.distinct();
            }
        }
        return best;
    }

    private void probe(Patched<ColumnPart, RowChange> part, ColumnPart column) {
        for (int place = 0; place < tuples.size(); place++) {
            int offset = column.firstCandidate(tuples.get(place).get(probed));
            for (; offset >= 0; offset = column.nextCandidate(offset)) {
                long id = part.span.first() + offset;
                if (part.change(id) == null && has(id, probed, place)) {
                    addIfMatching(id, place);
                }
            }
        }
    }

    private void compare(Patched<ColumnPart, RowChange> part, RowChange change) {
        Row row = table.changed(change, part);
        if (row.names() == null || !row.names().containsAll(labels)) {
            return;
        }
        lacksSomething |= row.properties() == null;
        Value value = row.properties() == null ? null : row.properties().get(keys.get(probed));
        if (placesByValue.isEmpty()) {
            for (int place = 0; place < tuples.size(); place++) {
                placesByValue
                        .computeIfAbsent(tuples.get(place).get(probed), first -> new IntArrayList())
                        .add(place);
            }
        }
        IntArrayList places = placesByValue.get(value);
        for (int i = 0; places != null && i < places.size(); i++) {
            addIfMatching(part.span.first() + change.offset(), places.get(i));
        }
    }

    private void addIfMatching(long id, int place) {
        List<String> names = table.names(id, Need.OPTIONAL);
        lacksSomething |= names == null;
        boolean matching = names != null && names.containsAll(labels);
        for (int key = 0; matching && key < keys.size(); key++) {
            matching = has(id, key, place);
        }
        if (matching) {
            found.get(place).add(id);
        }
    }

    private boolean has(long id, int key, int place) {
        Value value = table.property(id, keys.get(key));
        lacksSomething |= value == null;
        return value != null && Comparisons.equal(value, tuples.get(place).get(key)) == BooleanValue.TRUE;
    }
}
