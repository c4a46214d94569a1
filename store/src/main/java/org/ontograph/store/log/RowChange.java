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

    private final int offset;
    private final long position;
    private volatile @Nullable SoftReference<Row> row;

    RowChange(int offset, long position) {
        this.offset = offset;
        this.position = position;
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
        return this;
    }

    @Override
    public @Nullable RowChange since(long floor) {
        return position > floor ? this : null;
    }
}
