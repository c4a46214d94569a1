package org.ontograph.store.packed.part;

import static java.util.Objects.requireNonNull;

import com.carrotsearch.hppc.IntArrayList;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.NumberValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.codec.BinaryWriter;
import org.ontograph.store.codec.FloatLists;
import org.ontograph.store.codec.ValueDecoder;

/** Lays out a {@link ColumnPart}: a header, the cells, those of the dictionary, the hash chains, and the longer values. */
final class ColumnWriter {
    /** In place of the JSON of a row that was too large to look into. */
    static final char UNREAD = '!';

    private static final int MOST_RECURRING = 1024;
    private static final int MOST_RECURRING_BYTES = 16 << 10;

    /** @param data what the eight bytes cannot hold */
    private record Cell(byte tag, long content, @Nullable ByteBuffer data) {
        Cell(byte tag, long content) {
            this(tag, content, null);
        }
    }

    private final List<@Nullable Cell> cells = new ArrayList<>();
    private final IntArrayList indexed = new IntArrayList();
    private final IntArrayList hashes = new IntArrayList();
    private final Map<Cell, Integer> distinctData = new LinkedHashMap<>();
    private int cellsWithData;
    private long dataBytes;
    private boolean indexesAll = true;
    private long leastInteger = Long.MAX_VALUE;
    private long greatestInteger = Long.MIN_VALUE;

    /** Offsets must ascend. An empty text stands for a value that is too large. */
    void add(int offset, byte[] json) {
        cells.addAll(Collections.nCopies(offset - cells.size(), null));
        if (json.length == 0 || json[0] == UNREAD) {
            indexesAll &= json.length == 0;
            cells.add(new Cell(ColumnPart.IN_TABLE, 0));
            return;
        }
        Value value = ValueDecoder.decode(json);
        Cell cell = cell(value, json);
        cells.add(cell);
        if (cell.data() != null) {
            cellsWithData++;
            dataBytes += distinctData.putIfAbsent(cell, distinctData.size()) == null ? json.length : 0;
        }
        if (!value.isNull() && ColumnPart.isHashed(value)) {
            indexed.add(offset);
            hashes.add(ColumnPart.hash(value));
        }
        if (value instanceof NumberValue) {
            // A float may equal any integer.
            leastInteger = Math.min(leastInteger, value instanceof IntegerValue i ? i.value() : Long.MIN_VALUE);
            greatestInteger = Math.max(greatestInteger, value instanceof IntegerValue i ? i.value() : Long.MAX_VALUE);
        }
    }

    ByteBuffer finish() {
        boolean recur =
                distinctData.size() <= Math.min(MOST_RECURRING, cellsWithData / 2) && dataBytes <= MOST_RECURRING_BYTES;
        int entries = recur ? distinctData.size() : 0;
        int buckets = Integer.highestOneBit(2 * indexed.size() + 1);
        BinaryWriter out = new BinaryWriter().putInt(cells.size()).putBoolean(indexesAll);
        out.putLong(leastInteger).putLong(greatestInteger).putInt(buckets).putInt(entries);
        int distinctAt = out.skip(Integer.BYTES);
        int cellsAt = out.skip(ColumnPart.CELL_BYTES * (cells.size() + entries));
        int headsAt = out.skip(Character.BYTES * (buckets + cells.size()));
        IntArrayList positions = new IntArrayList();
        for (Cell cell : distinctData.keySet()) {
            positions.add(out.position());
            out.putBytes(requireNonNull(cell.data()).array());
        }
        ByteBuffer bytes = out.finish();
        for (int offset = 0; offset < cells.size(); offset++) {
            Cell cell = cells.get(offset);
            if (cell != null && cell.data() == null) {
                put(bytes, cellsAt, offset, cell.tag(), cell.content());
            } else if (cell != null) {
                int number = requireNonNull(distinctData.get(cell));
                put(bytes, cellsAt, recur ? cells.size() + number : offset, cell.tag(), positions.get(number));
                if (recur) {
                    put(bytes, cellsAt, offset, ColumnPart.DICTIONARY, number);
                }
            }
        }
        return bytes.putInt(distinctAt, chain(bytes, headsAt, buckets));
    }

    /** Links the offsets of each bucket, ascending, and tells how many buckets have any. */
    private int chain(ByteBuffer bytes, int headsAt, int buckets) {
        int used = 0;
        for (int i = indexed.size() - 1; i >= 0; i--) {
            int head = headsAt + Character.BYTES * (hashes.get(i) & (buckets - 1));
            used += bytes.getChar(head) == 0 ? 1 : 0;
            bytes.putChar(headsAt + Character.BYTES * (buckets + indexed.get(i)), bytes.getChar(head));
            bytes.putChar(head, (char) (indexed.get(i) + 1));
        }
        return used;
    }

    private static void put(ByteBuffer bytes, int cellsAt, int index, byte tag, long content) {
        int at = cellsAt + ColumnPart.CELL_BYTES * index;
        bytes.put(at, tag).putLong(at + 1, content);
    }

    private static Cell cell(Value value, byte[] json) {
        CellOperand operand = CellOperand.of(value);
        if (operand != null && operand.isExact()) {
            return new Cell(operand.tag(), operand.content());
        } else if (value instanceof BooleanValue) {
            return new Cell(ColumnPart.BOOLEAN, value == BooleanValue.TRUE ? 1 : 0);
        } else if (value instanceof StringValue text) {
            return new Cell(ColumnPart.STRING, 0, ByteBuffer.wrap(text.value().getBytes(StandardCharsets.UTF_8)));
        }
        return FloatLists.isReferenceToList(value)
                ? new Cell(ColumnPart.APART, 0)
                : new Cell(ColumnPart.JSON, 0, ByteBuffer.wrap(json));
    }
}
