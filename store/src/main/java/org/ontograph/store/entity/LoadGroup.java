package org.ontograph.store.entity;

import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongObjectHashMap;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.codec.FloatLists;

/** Entities that were found together. When one of them needs data, one statement reads it for all. */
final class LoadGroup {
    static final int CAPACITY = 1024;

    /** How many stored bytes of large properties, or of float lists, one statement reads. */
    private static final int FETCH_BYTES = 2 << 20;

    /** How many rows are read at once when the heap has no room for all, or they go out of date before they are used. */
    private static final int FEW_ROWS = 16;

    private final EntityTable table;
    private final LongArrayList ids = new LongArrayList();

    /** Soft, so that the one handle that passed a filter does not hold the rows of a thousand that did not. */
    private @Nullable SoftReference<List<@Nullable EntityRow>> rows;

    private int rowsAtOnce = CAPACITY;
    private int mostRowsAtOnce = CAPACITY;
    private int epoch;

    LoadGroup(EntityTable table) {
        this.table = table;
    }

    EntityTable table() {
        return table;
    }

    boolean isFull() {
        return ids.size() == CAPACITY;
    }

    int add(long id, @Nullable EntityRow row) {
        ids.add(id);
        if (row != null) {
            rows().set(ids.size() - 1, row);
        }
        return ids.size() - 1;
    }

    EntityRow row(int index) {
        List<@Nullable EntityRow> held = rows();
        if (held.get(index) == null) {
            int[] missing = IntStream.range(0, ids.size())
                    .map(step -> (index + step) % ids.size())
                    .filter(member -> held.get(member) == null)
                    .limit(rowsAtOnce)
                    .toArray();
            LongObjectHashMap<EntityRow> found = table.loader()
                    .rows(Arrays.stream(missing).mapToLong(ids::get).toArray());
            for (int member : missing) {
                held.set(member, found.getOrDefault(ids.get(member), EntityRow.GONE));
            }
            rowsAtOnce = Math.min(mostRowsAtOnce, 2 * rowsAtOnce);
        }
        return Objects.requireNonNull(held.get(index));
    }

    Value property(int index, EntityRow row, String key) {
        if (row.property(key) == null) {
            table.loader()
                    .addProperty(
                            companions(index, row, other -> other.property(key) == null ? other.storedBytes() : 0),
                            key);
        }
        if (floatBytes(row, key) > 0) {
            table.loader().addFloatList(companions(index, row, other -> floatBytes(other, key)), key);
        }
        return Objects.requireNonNull(row.property(key));
    }

    Map<String, Value> properties(int index, EntityRow row) {
        if (!row.isComplete()) {
            table.loader().complete(companions(index, row, other -> other.isComplete() ? 0 : other.storedBytes()));
        }
        Map<String, Value> properties = row.properties();
        properties.replaceAll((key, value) -> FloatLists.isReference(value) ? property(index, row, key) : value);
        // Another transaction may have removed a float list since the row was read.
        properties.values().removeIf(Value::isNull);
        return properties;
    }

    private static int floatBytes(EntityRow row, String key) {
        Value value = row.property(key);
        return value != null && FloatLists.isReference(value) ? Double.BYTES * FloatLists.size(value) : 0;
    }

    /** A row and the next ones that miss the same, by id, until what they miss fills a statement. */
    private LongObjectHashMap<EntityRow> companions(int index, EntityRow row, ToIntFunction<EntityRow> missingBytes) {
        List<@Nullable EntityRow> held = rows();
        LongObjectHashMap<EntityRow> chosen = new LongObjectHashMap<>();
        chosen.put(ids.get(index), row);
        long bytes = missingBytes.applyAsInt(row);
        for (int step = 1; step < ids.size() && bytes < FETCH_BYTES; step++) {
            int member = (index + step) % ids.size();
            EntityRow other = held.get(member);
            int missing = other == null ? 0 : missingBytes.applyAsInt(other);
            if (missing > 0 && chosen.putIfAbsent(ids.get(member), other)) {
                bytes += missing;
            }
        }
        return chosen;
    }

    private List<@Nullable EntityRow> rows() {
        List<@Nullable EntityRow> held = rows == null ? null : rows.get();
        if (held == null && rows != null) {
            mostRowsAtOnce = FEW_ROWS;
            rowsAtOnce = FEW_ROWS;
        } else if (held != null && epoch != table.epoch()) {
            rowsAtOnce = Math.max(FEW_ROWS, rowsAtOnce / 4);
        }
        if (held == null || epoch != table.epoch()) {
            held = new ArrayList<>(ids.size());
            rows = new SoftReference<>(held);
            epoch = table.epoch();
        }
        while (held.size() < ids.size()) {
            held.add(null);
        }
        return held;
    }
}
