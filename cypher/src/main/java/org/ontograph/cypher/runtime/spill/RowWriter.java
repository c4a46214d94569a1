package org.ontograph.cypher.runtime.spill;

import com.carrotsearch.hppc.LongArrayList;
import java.nio.ByteBuffer;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.BytesValue;
import org.ontograph.cypher.value.DateTimeValue;
import org.ontograph.cypher.value.DateValue;
import org.ontograph.cypher.value.DurationValue;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.FloatList;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.LocalDateTimeValue;
import org.ontograph.cypher.value.LocalTimeValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.PathValue;
import org.ontograph.cypher.value.PointValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.TimeValue;
import org.ontograph.cypher.value.UuidValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.VectorValue;

/**
 * Encodes rows into blocks for {@link RowReader}. A block ends with the ids of its nodes and relationships, so that those can
 * be looked up together, and with its counts.
 */
final class RowWriter {
    private static final int LONGEST_NUMBER = 10;

    private final PinnedValues pinned;
    private final boolean mayDelete;
    private final LongArrayList nodes = new LongArrayList();
    private final LongArrayList relationships = new LongArrayList();
    private byte[] bytes = {};
    private int size;
    private int rows;
    private Value[] previous = {};

    /** @param mayDelete whether the statement may delete a relationship before it is read again */
    RowWriter(PinnedValues pinned, boolean mayDelete) {
        this.pinned = pinned;
        this.mayDelete = mayDelete;
    }

    int rows() {
        return rows;
    }

    long bytes() {
        return size + (long) Long.BYTES * (nodes.size() + relationships.size());
    }

    @SuppressWarnings("ReferenceEquality")
    void write(Value[] row) {
        if (rows++ == 0) {
            previous = new Value[row.length];
        }
        for (int slot = 0; slot < row.length; slot++) {
            @Nullable Value value = row[slot];
            if (value == null) {
                tag(Tag.UNBOUND);
            } else if (value == previous[slot]) {
                tag(Tag.REPEATED);
            } else {
                value(value);
            }
            previous[slot] = value;
        }
    }

    ByteBuffer takeBlock() {
        ByteBuffer block = ByteBuffer.allocate(Math.toIntExact(bytes() + RowReader.TRAILER_BYTES))
                .put(bytes, 0, size);
        for (LongArrayList ids : List.of(nodes, relationships)) {
            block.asLongBuffer().put(ids.buffer, 0, ids.size());
            block.position(block.position() + Long.BYTES * ids.size());
        }
        block.putInt(nodes.size()).putInt(relationships.size()).putInt(rows).putInt(previous.length);
        nodes.elementsCount = 0;
        relationships.elementsCount = 0;
        bytes = new byte[0];
        previous = new Value[0];
        size = 0;
        rows = 0;
        return block.flip();
    }

    private void value(Value value) {
        if (value instanceof IntegerValue integer) {
            tag(Tag.INTEGER).number(integer.value());
        } else if (value instanceof EntityValue entity ? isVirtual(entity) : pinned.isShared(value)) {
            tag(Tag.PINNED).number(pinned.pin(value));
        } else {
            spellOut(value);
        }
    }

    private RowWriter spellOut(Value value) {
        return switch (value.kind()) {
            case NULL -> tag(Tag.NULL);
            case BOOLEAN -> tag(value == BooleanValue.TRUE ? Tag.TRUE : Tag.FALSE);
            case INTEGER -> tag(Tag.INTEGER).number(((IntegerValue) value).value());
            case FLOAT -> tag(Tag.FLOAT).real(((FloatValue) value).value());
            case STRING -> tag(Tag.STRING).text(((StringValue) value).value());
            case BYTES -> tag(Tag.BYTES).raw(((BytesValue) value).value());
            case LIST -> list(((ListValue) value).elements());
            case MAP -> map((MapValue) value);
            case NODE -> entity(Tag.NODE, nodes, (EntityValue) value);
            case RELATIONSHIP -> relationship((RelationshipValue) value);
            case PATH -> tag(Tag.PATH).values(((PathValue) value).nodes()).values(((PathValue) value).relationships());
            case POINT -> point((PointValue) value);
            case DATE -> tag(Tag.DATE).number(((DateValue) value).value().toEpochDay());
            case LOCAL_TIME ->
                tag(Tag.LOCAL_TIME).number(((LocalTimeValue) value).value().toNanoOfDay());
            case TIME -> time((TimeValue) value);
            case LOCAL_DATE_TIME -> tag(Tag.LOCAL_DATE_TIME).dateAndTime(((LocalDateTimeValue) value).value());
            case DATE_TIME -> dateTime((DateTimeValue) value);
            case DURATION -> duration((DurationValue) value);
            case VECTOR ->
                tag(Tag.VECTOR).number(((VectorValue) value).type().ordinal()).raw(((VectorValue) value).bytes());
            case UUID ->
                tag(Tag.UUID)
                        .number(((UuidValue) value).value().getMostSignificantBits())
                        .number(((UuidValue) value).value().getLeastSignificantBits());
        };
    }

    private RowWriter list(List<Value> elements) {
        if (!(elements instanceof FloatList unboxed)) {
            return tag(Tag.LIST).values(elements);
        }
        tag(Tag.FLOATS).number(elements.size());
        Arrays.stream(unboxed.floats()).forEach(this::real);
        return this;
    }

    private RowWriter values(List<? extends Value> values) {
        number(values.size());
        values.forEach(this::value);
        return this;
    }

    private RowWriter map(MapValue map) {
        tag(Tag.MAP).number(map.entries().size());
        map.entries().forEach((key, entry) -> text(key).value(entry));
        return this;
    }

    private RowWriter relationship(RelationshipValue relationship) {
        if (!mayDelete) {
            return entity(Tag.RELATIONSHIP, relationships, relationship);
        }
        tag(Tag.WHOLE_RELATIONSHIP).number(relationship.id()).value(relationship.start());
        text(relationship.type()).value(relationship.end());
        return this;
    }

    private static boolean isVirtual(EntityValue entity) {
        return entity.id() < 0;
    }

    private RowWriter entity(Tag tag, LongArrayList ids, EntityValue entity) {
        ids.add(entity.id());
        return tag(tag);
    }

    private RowWriter point(PointValue point) {
        return tag(Tag.POINT)
                .number(point.crs().srid())
                .real(point.x())
                .real(point.y())
                .real(point.z());
    }

    private RowWriter time(TimeValue time) {
        return tag(Tag.TIME)
                .number(time.value().toLocalTime().toNanoOfDay())
                .number(time.value().getOffset().getTotalSeconds());
    }

    private RowWriter dateTime(DateTimeValue moment) {
        return tag(Tag.DATE_TIME)
                .dateAndTime(moment.value().toLocalDateTime())
                .number(moment.value().getOffset().getTotalSeconds())
                .text(moment.value().getZone().getId());
    }

    private RowWriter dateAndTime(LocalDateTime moment) {
        return number(moment.toLocalDate().toEpochDay())
                .number(moment.toLocalTime().toNanoOfDay());
    }

    private RowWriter duration(DurationValue duration) {
        return tag(Tag.DURATION)
                .number(duration.months())
                .number(duration.days())
                .number(duration.seconds())
                .number(duration.nanos());
    }

    private RowWriter tag(Tag tag) {
        makeRoom(1);
        bytes[size++] = (byte) tag.ordinal();
        return this;
    }

    /** Zigzag, so that small negative numbers are short too. */
    private RowWriter number(long number) {
        makeRoom(LONGEST_NUMBER);
        unsigned((number << 1) ^ (number >> 63));
        return this;
    }

    private RowWriter real(double real) {
        return number(Long.reverseBytes(Double.doubleToRawLongBits(real)));
    }

    /** By UTF-16 units, since UTF-8 would lose a surrogate that stands alone. */
    private RowWriter text(String text) {
        number(text.length()).makeRoom(3L * text.length());
        for (int i = 0; i < text.length(); i++) {
            unsigned(text.charAt(i));
        }
        return this;
    }

    private RowWriter raw(byte[] raw) {
        number(raw.length).makeRoom(raw.length);
        System.arraycopy(raw, 0, bytes, size, raw.length);
        size += raw.length;
        return this;
    }

    private void unsigned(long number) {
        long left = number;
        for (; left >>> 7 != 0; left >>>= 7) {
            bytes[size++] = (byte) (left | 0x80);
        }
        bytes[size++] = (byte) left;
    }

    private void makeRoom(long needed) {
        if (size + needed > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.toIntExact(Math.max(size + needed, 2L * bytes.length + 1024)));
        }
    }
}
