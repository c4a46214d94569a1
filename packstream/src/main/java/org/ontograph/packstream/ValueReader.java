package org.ontograph.packstream;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.BytesValue;
import org.ontograph.cypher.value.CoordinateType;
import org.ontograph.cypher.value.Crs;
import org.ontograph.cypher.value.DateTimeValue;
import org.ontograph.cypher.value.DateValue;
import org.ontograph.cypher.value.Durations;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.LocalDateTimeValue;
import org.ontograph.cypher.value.LocalTimeValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.PointValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.TimeValue;
import org.ontograph.cypher.value.UuidValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.VectorValue;

/** Reads the values that a client may send. Memory grows with what was read, never with what a header claims. */
public final class ValueReader {
    /** About what a value takes on the heap, where it can take one byte on the wire. */
    private static final int BYTES_PER_VALUE = 48;

    private final PackReader in;
    private final Dialect dialect;
    private final long maxHeapBytes;
    private final NestingLimit nesting = new NestingLimit();
    private long heapBytes;

    public ValueReader(PackReader in, Dialect dialect, long maxHeapBytes) {
        this.in = in;
        this.dialect = dialect;
        this.maxHeapBytes = maxHeapBytes;
    }

    public Value read() {
        charge();
        return switch (in.peek()) {
            case NULL -> {
                in.readIfNull();
                yield NullValue.NULL;
            }
            case BOOLEAN -> BooleanValue.of(in.readBoolean());
            case INTEGER -> new IntegerValue(in.readInteger());
            case FLOAT -> new FloatValue(in.readFloat());
            case BYTES -> new BytesValue(in.readBytes());
            case STRING -> new StringValue(in.readString());
            case UUID -> {
                if (!dialect.hasUuids()) {
                    throw PackReader.malformed("this version of Bolt has no UUIDs");
                }
                yield new UuidValue(in.readUuid());
            }
            case LIST -> list();
            case MAP -> readMap();
            case STRUCTURE -> structure();
        };
    }

    public MapValue readMap() {
        int size = in.beginMap();
        if (size == 0) {
            return MapValue.EMPTY;
        }
        Map<String, Value> entries = new LinkedHashMap<>();
        nesting.enter();
        for (int i = 0; i < size; i++) {
            charge();
            entries.put(in.readString(), read());
        }
        nesting.leave();
        return new MapValue(entries);
    }

    private ListValue list() {
        int size = in.beginList();
        if (size > 0 && in.hasFloats(size)) {
            double[] floats = new double[size];
            for (int i = 0; i < size; i++) {
                floats[i] = in.readFloat();
            }
            return ListValue.ofFloats(floats);
        }
        List<Value> elements = new ArrayList<>();
        nesting.enter();
        for (int i = 0; i < size; i++) {
            elements.add(read());
        }
        nesting.leave();
        return new ListValue(elements);
    }

    private Value structure() {
        PackReader.Header header = in.beginStructure();
        if (header.fields() != fieldsOf(header.tag())) {
            throw PackReader.malformed(
                    "structure 0x%02X cannot have %d fields".formatted(header.tag(), header.fields()));
        }
        try {
            return switch (header.tag()) {
                case Structure.DATE -> new DateValue(LocalDate.ofEpochDay(in.readInteger()));
                case Structure.LOCAL_TIME -> new LocalTimeValue(localTime());
                case Structure.TIME -> new TimeValue(OffsetTime.of(localTime(), offset()));
                case Structure.LOCAL_DATE_TIME ->
                    new LocalDateTimeValue(LocalDateTime.ofInstant(instant(), ZoneOffset.UTC));
                case Structure.DATE_TIME, Structure.LEGACY_DATE_TIME -> dateTime(instant(), offset());
                case Structure.DURATION ->
                    Durations.of(in.readInteger(), in.readInteger(), in.readInteger(), in.readInteger());
                case Structure.VECTOR -> vector();
                case Structure.POINT_2D, Structure.POINT_3D -> point(header.fields() - 1);
                default -> dateTime(instant(), ZoneId.of(in.readString()));
            };
        } catch (DateTimeException | ArithmeticException e) {
            throw Status.ARGUMENT_ERROR.exception("Invalid temporal value: " + e.getMessage(), e);
        }
    }

    private int fieldsOf(int tag) {
        boolean utc = dialect.hasUtcDateTimes();
        int fields =
                switch (tag) {
                    case Structure.DATE, Structure.LOCAL_TIME -> 1;
                    case Structure.TIME, Structure.LOCAL_DATE_TIME -> 2;
                    case Structure.DATE_TIME, Structure.DATE_TIME_ZONE_ID -> utc ? 3 : 0;
                    case Structure.LEGACY_DATE_TIME, Structure.LEGACY_DATE_TIME_ZONE_ID -> utc ? 0 : 3;
                    case Structure.POINT_2D -> 3;
                    case Structure.VECTOR -> dialect.hasVectors() ? 2 : 0;
                    case Structure.POINT_3D, Structure.DURATION -> 4;
                    case Structure.NODE, Structure.RELATIONSHIP, Structure.UNBOUND_RELATIONSHIP, Structure.PATH ->
                        throw Status.TYPE_ERROR.exception(
                                "Nodes, relationships and paths cannot be sent as parameters.");
                    default -> 0;
                };
        if (fields == 0) {
            throw PackReader.malformed("this version of Bolt has no structure 0x%02X".formatted(tag));
        }
        return fields;
    }

    private LocalTime localTime() {
        return LocalTime.ofNanoOfDay(in.readInteger());
    }

    private Instant instant() {
        return Instant.ofEpochSecond(in.readInteger(), in.readInteger());
    }

    private ZoneOffset offset() {
        return ZoneOffset.ofTotalSeconds(Math.toIntExact(in.readInteger()));
    }

    private DateTimeValue dateTime(Instant time, ZoneId zone) {
        return new DateTimeValue(
                dialect.hasUtcDateTimes()
                        ? time.atZone(zone)
                        : time.atZone(ZoneOffset.UTC).withZoneSameLocal(zone));
    }

    private VectorValue vector() {
        byte[] marker = in.readBytes();
        for (CoordinateType type : CoordinateType.values()) {
            if (marker.length == 1 && marker[0] == (byte) Structure.markerOf(type)) {
                return VectorValue.ofBytes(type, in.readBytes());
            }
        }
        throw PackReader.malformed("a vector has an unknown coordinate type");
    }

    private PointValue point(int dimensions) {
        Crs crs = Crs.ofSrid(in.readInteger());
        if (crs.dimensions() != dimensions) {
            throw Status.ARGUMENT_ERROR.exception("A " + crs.cypherName() + " point has " + crs.dimensions()
                    + " coordinates, not " + dimensions + ".");
        }
        return PointValue.checked(crs, in.readFloat(), in.readFloat(), dimensions == 3 ? in.readFloat() : 0);
    }

    private void charge() {
        heapBytes += BYTES_PER_VALUE;
        if (heapBytes > maxHeapBytes) {
            throw Status.MEMORY_LIMIT_EXCEEDED.exception("The message holds more than " + maxHeapBytes / BYTES_PER_VALUE
                    + " values. Send them in smaller batches.");
        }
    }
}
