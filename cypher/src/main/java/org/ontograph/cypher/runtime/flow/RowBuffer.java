package org.ontograph.cypher.runtime.flow;

import java.util.ArrayList;
import java.util.List;
import org.ontograph.cypher.value.Footprint;
import org.ontograph.cypher.value.Value;

/** Rows that an operator holds, counted against the statement's memory. */
public final class RowBuffer {
    private static final long ROW_BYTES = 24;

    private final Arguments arguments;
    private final List<Value[]> rows = new ArrayList<>();
    private long held;

    public RowBuffer(Arguments arguments) {
        this.arguments = arguments;
    }

    public void add(Value[] row) {
        Value[] previous = rows.isEmpty() ? null : rows.get(rows.size() - 1);
        long bytes = ROW_BYTES + (long) Integer.BYTES * row.length;
        for (int slot = 0; slot < row.length; slot++) {
            if (row[slot] != null) {
                bytes += Footprint.beside(previous == null ? null : previous[slot], row[slot]);
            }
        }
        arguments.reserve(bytes);
        held += bytes;
        rows.add(row);
    }

    public RowBuffer addAll(Rows input) {
        for (List<Value[]> batch = input.next(); !batch.isEmpty(); batch = input.next()) {
            batch.forEach(this::add);
        }
        return this;
    }

    /** In bytes. */
    public long held() {
        return held;
    }

    /** The buffer's own list. */
    public List<Value[]> rows() {
        return rows;
    }

    /** Hands the rows on; they no longer count as held here. */
    public List<Value[]> takeAll() {
        arguments.release(held);
        held = 0;
        return rows;
    }

    /** Drops all but the first rows. */
    public void truncate(int size) {
        long freed = rows.isEmpty() ? 0 : held / rows.size() * (rows.size() - size);
        rows.subList(size, rows.size()).clear();
        arguments.release(freed);
        held -= freed;
    }
}
