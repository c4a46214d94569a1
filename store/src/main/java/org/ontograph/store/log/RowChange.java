package org.ontograph.store.log;

import java.lang.ref.SoftReference;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.value.Value;

/** A node or relationship was written. What it became is read when first needed, and holds until it is written again. */
public final class RowChange implements Change<RowChange> {
    /**
     * @param names the labels or the type; null if there is no such row
     * @param link of a relationship that exists
     * @param properties null if they are too large to keep
     */
    public record Row(@Nullable List<String> names, @Nullable Link link, @Nullable Map<String, Value> properties) {
        public static final Row ABSENT = new Row(null, null, Map.of());
    }

    static final List<String> ANY_NAMES = List.of("");

    private final int offset;
    private final long position;
    private final List<String> names;
    private volatile @Nullable SoftReference<Row> row;

    RowChange(int offset, long position, List<String> names) {
        this.names = names;
        this.offset = offset;
        this.position = position;
    }

    /** False if the log alone tells that the node lacks one of these labels now. */
    public boolean mayHave(List<String> labels) {
        return names.containsAll(labels) || names.contains("");
    }

    public @Nullable Row row() {
        SoftReference<Row> known = row;
        return known == null ? null : known.get();
    }

    /** The row must have been read at the very snapshot of a history that has this change. */
    public void remember(Row read) {
        row = new SoftReference<>(read);
    }

    @Override
    public int offset() {
        return offset;
    }

    @Override
    public long position() {
        return position;
    }

    @Override
    public RowChange after(@Nullable RowChange earlier) {
        // The order of changes that were taken in together is not known.
        return earlier != null && earlier.position == position ? new RowChange(offset, position, ANY_NAMES) : this;
    }

    @Override
    public @Nullable RowChange since(long floor) {
        return position > floor ? this : null;
    }
}
