package org.ontograph.store.packed.part;

import com.carrotsearch.hppc.BitMixer;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.BytesValue;
import org.ontograph.cypher.value.DateTimeValue;
import org.ontograph.cypher.value.DateValue;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.NumberValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.UuidValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.VectorValue;
import org.ontograph.store.catalog.Tables;
import org.ontograph.store.codec.BinaryReader;
import org.ontograph.store.codec.StoredText;
import org.ontograph.store.codec.ValueDecoder;
import org.ontograph.store.sql.Sql;

/**
 * One property of the rows of a segment, and a hash index of its values. Each offset has a cell of a tag and eight bytes,
 * which hold the value or tell where it is. {@link ColumnWriter} lays it out.
 */
public final class ColumnPart {
    /** Stands for a list that a {@link VectorPart} has. */
    public static final Value FLOAT_LIST = new MapValue(Map.of());

    static final int CELL_BYTES = 1 + Long.BYTES;

    static final byte ABSENT = 0;
    static final byte INTEGER = 1;
    static final byte FLOAT = 2;
    static final byte BOOLEAN = 3;
    static final byte DATE = 4;
    /** In UTC, as milliseconds. */
    static final byte INSTANT = 5;

    static final byte STRING = 6;
    static final byte JSON = 7;
    /** The number of one of a few values that recur, each of which is decoded only once. */
    static final byte DICTIONARY = 8;

    static final byte APART = 9;
    static final byte IN_TABLE = 10;

    public record Kind(Entity entity, String key) implements PartKind<ColumnPart> {
        @Override
        public Aspect aspect() {
            return new Aspect(Aspect.Family.COLUMN, 1, entity, key);
        }

        @Override
        public ByteBuffer build(IdSpan span, Sql sql, Tables tables) {
            String values = "SELECT id, pg_column_size(properties) > " + JsonCells.MOST_ROW_BYTES + " AS unread,"
                    + " CASE WHEN pg_column_size(properties) <= " + JsonCells.MOST_ROW_BYTES
                    + " THEN properties -> ?::text END AS value" + JsonCells.inSpan(tables.of(entity));
            String cells =
                    "SELECT id, CASE WHEN unread THEN '" + ColumnWriter.UNREAD + "' WHEN pg_column_size(value) > "
                            + JsonCells.MOST_VALUE_BYTES + " AND jsonb_typeof(value) <> 'number' THEN ''"
                            + " ELSE value::text END AS cell FROM (" + values + " OFFSET 0) e";
            ColumnWriter writer = new ColumnWriter();
            JsonCells.read(sql, cells, List.of(StoredText.escape(key)), span, writer::add);
            return writer.finish();
        }

        @Override
        public ColumnPart open(ByteBuffer bytes) {
            return new ColumnPart(bytes);
        }
    }

    private final ByteBuffer bytes;
    private final int length;
    private final boolean indexesAll;
    private final int distinct;
    private final long leastInteger;
    private final long greatestInteger;
    private final int buckets;
    private final @Nullable Value[] dictionary;
    private final int cells;
    private final int heads;
    private final int links;

    private ColumnPart(ByteBuffer bytes) {
        this.bytes = bytes;
        BinaryReader in = new BinaryReader(bytes);
        length = in.readInt();
        indexesAll = in.readBoolean();
        leastInteger = in.readLong();
        greatestInteger = in.readLong();
        buckets = in.readInt();
        dictionary = new Value[in.readInt()];
        distinct = in.readInt();
        cells = in.skip(CELL_BYTES * (length + dictionary.length));
        heads = in.skip(Character.BYTES * buckets);
        links = in.skip(Character.BYTES * length);
    }

    /** Whether {@link #firstCandidate} can find a value: one that is too small to be left in the tables. */
    public static boolean canSeek(Value value) {
        return value instanceof StringValue text
                ? text.value().length() <= JsonCells.MOST_VALUE_BYTES / 8
                : isHashed(value) && !(value instanceof BytesValue);
    }

    /** Whether the hash index has values of this kind. */
    static boolean isHashed(Value value) {
        return !(value instanceof ListValue || value instanceof MapValue || value instanceof VectorValue);
    }

    /** The same in every process, and for equal values. */
    static int hash(Value value) {
        int hash = 0;
        if (value instanceof StringValue text) {
            hash = text.value().hashCode();
        } else if (value instanceof NumberValue) {
            hash = value.hashCode();
        } else if (value instanceof DateValue date) {
            hash = (int) date.value().toEpochDay();
        } else if (value instanceof DateTimeValue time) {
            hash = (int) time.value().toEpochSecond();
        } else if (value instanceof UuidValue uuid) {
            hash = uuid.value().hashCode();
        } else if (value == BooleanValue.TRUE) {
            hash = 1;
        }
        return BitMixer.mixPhi(hash);
    }

    /** Cypher's null if the row lacks the property, {@link #FLOAT_LIST}, or null if it is in the tables only. */
    public @Nullable Value get(int offset) {
        return offset < length ? cell(offset) : NullValue.NULL;
    }

    /** How a row's value stands to an operand, or {@link CellOperand#UNDECIDED}. */
    public int compare(int offset, CellOperand operand) {
        return offset < length ? operand.orderOf(tag(offset), content(offset)) : CellOperand.UNDECIDED;
    }

    public boolean isAbsent(int offset) {
        return offset >= length || tag(offset) == ABSENT;
    }

    /** False also where only the value can tell, since SQL may have stored JSON's null. */
    public boolean isKnownPresent(int offset) {
        if (isAbsent(offset)) {
            return false;
        }
        byte tag = tag(offset) == DICTIONARY ? tag(length + (int) content(offset)) : tag(offset);
        return tag != JSON && tag != IN_TABLE;
    }

    /** False if some rows were too large to be looked into. */
    public boolean indexesAll() {
        return indexesAll;
    }

    /** Roughly how many different values it has. */
    public int distinct() {
        return distinct;
    }

    /** The first offset that may have a value; -1 if there is none. */
    public int firstCandidate(Value value) {
        boolean outOfRange = value instanceof IntegerValue integer
                && (integer.value() < leastInteger || integer.value() > greatestInteger);
        return outOfRange ? -1 : bytes.getChar(heads + Character.BYTES * (hash(value) & (buckets - 1))) - 1;
    }

    public int nextCandidate(int offset) {
        return bytes.getChar(links + Character.BYTES * offset) - 1;
    }

    private byte tag(int index) {
        return bytes.get(cells + CELL_BYTES * index);
    }

    private long content(int index) {
        return bytes.getLong(cells + CELL_BYTES * index + 1);
    }

    private @Nullable Value cell(int index) {
        byte tag = tag(index);
        long content = content(index);
        return tag == INTEGER ? new IntegerValue(content) : decode(tag, content);
    }

    private @Nullable Value decode(byte tag, long content) {
        return switch (tag) {
            case ABSENT -> NullValue.NULL;
            case FLOAT -> new FloatValue(Double.longBitsToDouble(content));
            case BOOLEAN -> content != 0 ? BooleanValue.TRUE : BooleanValue.FALSE;
            case DATE -> new DateValue(LocalDate.ofEpochDay(content));
            case INSTANT -> inUtc(content);
            case STRING ->
                new StringValue(new String(BinaryReader.bytesAt(bytes, (int) content), StandardCharsets.UTF_8));
            case JSON -> ValueDecoder.decode(BinaryReader.bytesAt(bytes, (int) content));
            case DICTIONARY -> recurring((int) content);
            case APART -> FLOAT_LIST;
            default -> null;
        };
    }

    /** Not by way of an Instant, which has the zone's rules made anew each time. */
    private static Value inUtc(long millis) {
        int nanos = Math.floorMod(millis, 1000) * 1_000_000;
        return new DateTimeValue(LocalDateTime.ofEpochSecond(Math.floorDiv(millis, 1000), nanos, ZoneOffset.UTC)
                .atZone(ZoneOffset.UTC));
    }

    /** Threads may race here, since values never change. */
    private @Nullable Value recurring(int number) {
        Value value = dictionary[number];
        if (value == null) {
            value = cell(length + number);
            dictionary[number] = value;
        }
        return value;
    }
}
