package org.ontograph.store.mapped.sql;

import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.BytesValue;
import org.ontograph.cypher.value.Crs;
import org.ontograph.cypher.value.DateTimeValue;
import org.ontograph.cypher.value.DateValue;
import org.ontograph.cypher.value.Durations;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.LocalDateTimeValue;
import org.ontograph.cypher.value.LocalTimeValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.PointValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.TimeValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.codec.ValueDecoder;
import org.ontograph.store.mapped.catalog.ElementTable;
import org.ontograph.store.mapped.catalog.SqlType;
import org.ontograph.store.sql.PackedRows;

/** Reads the records that {@link TypedSql#record} made, field by field, from PostgreSQL's binary format. */
public final class RecordReader {
    private static final LocalDateTime EPOCH = LocalDate.of(2000, 1, 1).atStartOfDay();
    private static final long MICROS_PER_SECOND = 1_000_000;
    private static final long NANOS_PER_MICRO = 1000;
    private static final Pattern BOUNDS = Pattern.compile("(-?\\d+):(-?\\d+)");

    private final PackedRows bytes;

    public RecordReader(PackedRows bytes) {
        this.bytes = bytes;
    }

    /** Moves to the next record; false at the end. */
    public boolean next() {
        boolean found = bytes.hasNext();
        if (found) {
            bytes.readInt();
        }
        return found;
    }

    /** Steps into a field that is a record itself; false if it is null. */
    public boolean enter() {
        return fieldLength() >= 0 && next();
    }

    /** An int8; -1 for null. */
    public long number() {
        return fieldLength() < 0 ? -1 : bytes.readLong();
    }

    public Value value(SqlType type) {
        return decode(type, fieldLength());
    }

    /** Null if there is no row. */
    public @Nullable ElementKey key(ElementTable table) {
        if (table.hasIntegerKey()) {
            return fieldLength() < 0 ? null : ElementKey.of(table, bytes.readLong());
        }
        List<String> parts = new ArrayList<>(table.key().size());
        for (int i = 0; i < table.key().size(); i++) {
            int length = fieldLength();
            if (length >= 0) {
                parts.add(text(length));
            }
        }
        return parts.size() < table.key().size() ? null : ElementKey.of(table, parts);
    }

    private int fieldLength() {
        // The type's oid comes first.
        bytes.readInt();
        return bytes.readInt();
    }

    private Value decode(SqlType type, int length) {
        if (length < 0) {
            return NullValue.NULL;
        } else if (type.isArray()) {
            return array(type.element());
        }
        return switch (type.kind()) {
            case INTEGER, BIGINT, WHOLE -> new IntegerValue(bytes.readLong());
            case REAL, DOUBLE, DECIMAL, NUMERIC, MONEY -> new FloatValue(bytes.readDouble());
            case BOOLEAN -> BooleanValue.of(bytes.readBoolean());
            case TEXT, FOLDED, UUID, ENUM, OTHER -> new StringValue(text(length));
            case DATE -> new DateValue(date(bytes.readInt()));
            case TIMESTAMP -> new LocalDateTimeValue(timestamp(bytes.readLong()));
            case TIMESTAMPTZ -> new DateTimeValue(timestamp(bytes.readLong()).atZone(ZoneOffset.UTC));
            case TIME -> new LocalTimeValue(time(bytes.readLong()));
            case TIMETZ -> new TimeValue(time(bytes.readLong()).atOffset(ZoneOffset.ofTotalSeconds(-bytes.readInt())));
            case INTERVAL -> interval();
            case BYTEA -> new BytesValue(bytes.readBytes(length));
            case JSON -> ValueDecoder.decode(bytes.readBytes(length));
            case POINT -> new PointValue(Crs.CARTESIAN, bytes.readDouble(), bytes.readDouble(), 0);
            case VECTOR -> ListValue.ofFloats(bytes.readFloats());
        };
    }

    private String text(int length) {
        return new String(bytes.readBytes(length), StandardCharsets.UTF_8);
    }

    /** The dimensions as text, and the elements as a flat array. */
    private Value array(SqlType element) {
        next();
        Value dimensions = value(SqlType.TEXT);
        fieldLength();
        boolean isEmpty = bytes.readInt() == 0;
        // Whether it has nulls, and the type of its elements.
        bytes.readLong();
        if (isEmpty) {
            return ListValue.EMPTY;
        }
        // Its length and its lower bound.
        bytes.readLong();
        int[] lengths = BOUNDS.matcher(((StringValue) dimensions).value())
                .results()
                .mapToInt(bounds -> Integer.parseInt(bounds.group(2)) - Integer.parseInt(bounds.group(1)) + 1)
                .toArray();
        return elements(element, lengths, 0);
    }

    private Value elements(SqlType element, int[] lengths, int depth) {
        if (depth == lengths.length) {
            return decode(element, bytes.readInt());
        }
        List<Value> list = new ArrayList<>(lengths[depth]);
        for (int i = 0; i < lengths[depth]; i++) {
            list.add(elements(element, lengths, depth + 1));
        }
        return new ListValue(list);
    }

    private Value interval() {
        long micros = bytes.readLong();
        int days = bytes.readInt();
        return Durations.of(
                bytes.readInt(), days, micros / MICROS_PER_SECOND, micros % MICROS_PER_SECOND * NANOS_PER_MICRO);
    }

    private static LocalDate date(int days) {
        return switch (days) {
            case Integer.MAX_VALUE -> LocalDate.MAX;
            case Integer.MIN_VALUE -> LocalDate.MIN;
            default -> EPOCH.toLocalDate().plusDays(days);
        };
    }

    private static LocalDateTime timestamp(long micros) {
        if (micros == Long.MAX_VALUE || micros == Long.MIN_VALUE) {
            return micros > 0 ? LocalDateTime.MAX : LocalDateTime.MIN;
        }
        return EPOCH.plus(micros, ChronoUnit.MICROS);
    }

    /** PostgreSQL also has 24:00. */
    private static LocalTime time(long micros) {
        return LocalTime.ofNanoOfDay(Math.min(micros * NANOS_PER_MICRO, LocalTime.MAX.toNanoOfDay()));
    }
}
