package org.ontograph.cypher.runtime.spill;

import com.carrotsearch.hppc.LongHashSet;
import com.carrotsearch.hppc.LongObjectHashMap;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.graph.Graph;
import org.ontograph.cypher.graph.RelationshipFactory;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.BytesValue;
import org.ontograph.cypher.value.CoordinateType;
import org.ontograph.cypher.value.Crs;
import org.ontograph.cypher.value.DateTimeValue;
import org.ontograph.cypher.value.DateValue;
import org.ontograph.cypher.value.DurationValue;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.LocalDateTimeValue;
import org.ontograph.cypher.value.LocalTimeValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.PathValue;
import org.ontograph.cypher.value.PointValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.TimeValue;
import org.ontograph.cypher.value.UuidValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.VectorValue;

/** Decodes the blocks of a {@link RowWriter}. */
final class RowReader {
    /** The numbers of nodes, relationships, rows and slots. */
    static final int TRAILER_BYTES = 4 * Integer.BYTES;

    private static final Tag[] TAGS = Tag.values();

    private final PinnedValues pinned;
    private final Graph graph;
    private byte[] bytes = {};
    private int position;
    private Iterator<NodeValue> nodes = Collections.emptyIterator();
    private Iterator<RelationshipValue> relationships = Collections.emptyIterator();

    private @Nullable RelationshipFactory factory;

    RowReader(PinnedValues pinned, Graph graph) {
        this.pinned = pinned;
        this.graph = graph;
    }

    List<Value[]> read(byte[] encoded) {
        ByteBuffer block = ByteBuffer.wrap(encoded);
        int trailer = block.limit() - TRAILER_BYTES;
        long[] nodeIds = new long[block.position(trailer).getInt()];
        long[] relationshipIds = new long[block.getInt()];
        int count = block.getInt();
        Value[] previous = new Value[block.getInt()];
        LongBuffer ids = block.position(trailer - Long.BYTES * (nodeIds.length + relationshipIds.length))
                .asLongBuffer();
        ids.get(nodeIds).get(relationshipIds);
        nodes = (nodeIds.length == 0 ? List.<NodeValue>of() : graph.nodeHandles(nodeIds)).iterator();
        relationships = relationships(relationshipIds).iterator();
        factory = null;
        bytes = encoded;
        position = 0;
        List<Value[]> rows = new ArrayList<>(count);
        while (rows.size() < count) {
            Value[] row = new Value[previous.length];
            for (int slot = 0; slot < row.length; slot++) {
                Tag tag = TAGS[bytes[position++]];
                if (tag != Tag.UNBOUND) {
                    row[slot] = tag == Tag.REPEATED ? previous[slot] : value(tag);
                }
            }
            rows.add(row);
            previous = row;
        }
        return rows;
    }

    private List<RelationshipValue> relationships(long[] ids) {
        if (ids.length == 0) {
            return List.of();
        }
        LongObjectHashMap<RelationshipValue> found = new LongObjectHashMap<>(ids.length);
        graph.relationshipsById(LongHashSet.from(ids).toArray()).forEach(each -> found.put(each.id(), each));
        return Arrays.stream(ids)
                .mapToObj(id -> {
                    if (!found.containsKey(id)) {
                        throw Status.ENTITY_NOT_FOUND.exception(
                                "Relationship with id " + id + " has been deleted by another transaction.");
                    }
                    return found.get(id);
                })
                .toList();
    }

    private Value value() {
        return value(TAGS[bytes[position++]]);
    }

    private Value value(Tag tag) {
        return switch (tag) {
            case INTEGER -> new IntegerValue(number());
            case PINNED -> pinned.get(count());
            case NULL -> NullValue.NULL;
            case FALSE -> BooleanValue.FALSE;
            case TRUE -> BooleanValue.TRUE;
            case FLOAT -> new FloatValue(real());
            case STRING -> new StringValue(text());
            case BYTES -> new BytesValue(raw());
            case LIST -> new ListValue(values(Value.class));
            case FLOATS -> floats();
            case MAP -> map();
            case NODE -> nodes.next();
            case RELATIONSHIP -> relationships.next();
            case WHOLE_RELATIONSHIP -> wholeRelationship();
            case PATH -> new PathValue(values(NodeValue.class), values(RelationshipValue.class));
            case POINT -> new PointValue(Crs.ofSrid(number()), real(), real(), real());
            case DATE -> new DateValue(LocalDate.ofEpochDay(number()));
            case LOCAL_TIME -> new LocalTimeValue(LocalTime.ofNanoOfDay(number()));
            case TIME -> new TimeValue(OffsetTime.of(LocalTime.ofNanoOfDay(number()), offset()));
            case LOCAL_DATE_TIME -> new LocalDateTimeValue(dateAndTime());
            case DATE_TIME -> new DateTimeValue(ZonedDateTime.ofInstant(dateAndTime(), offset(), ZoneId.of(text())));
            case DURATION -> new DurationValue(number(), number(), number(), count());
            case VECTOR -> VectorValue.ofBytes(CoordinateType.values()[count()], raw());
            case UUID -> new UuidValue(new UUID(number(), number()));
            case UNBOUND, REPEATED -> throw new IllegalStateException(tag + " is for a whole slot");
        };
    }

    private RelationshipValue wholeRelationship() {
        factory = factory == null ? graph.relationshipFactory() : factory;
        return factory.of(number(), (NodeValue) value(), text(), (NodeValue) value());
    }

    private <T extends Value> List<T> values(Class<T> type) {
        int size = count();
        List<T> values = new ArrayList<>(size);
        while (values.size() < size) {
            values.add(type.cast(value()));
        }
        return values;
    }

    private ListValue floats() {
        double[] floats = new double[count()];
        Arrays.setAll(floats, i -> real());
        return ListValue.ofFloats(floats);
    }

    private MapValue map() {
        Map<String, Value> entries = new LinkedHashMap<>();
        for (int left = count(); left > 0; left--) {
            entries.put(text(), value());
        }
        return new MapValue(entries);
    }

    private LocalDateTime dateAndTime() {
        return LocalDateTime.of(LocalDate.ofEpochDay(number()), LocalTime.ofNanoOfDay(number()));
    }

    private ZoneOffset offset() {
        return ZoneOffset.ofTotalSeconds(count());
    }

    private String text() {
        char[] units = new char[count()];
        for (int i = 0; i < units.length; i++) {
            units[i] = (char) unsigned();
        }
        return new String(units);
    }

    private byte[] raw() {
        int length = count();
        position += length;
        return Arrays.copyOfRange(bytes, position - length, position);
    }

    private double real() {
        return Double.longBitsToDouble(Long.reverseBytes(number()));
    }

    private int count() {
        return (int) number();
    }

    private long number() {
        long zigzag = unsigned();
        return (zigzag >>> 1) ^ -(zigzag & 1);
    }

    private long unsigned() {
        long number = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = bytes[position++];
            number |= (next & 0x7FL) << shift;
            if (next >= 0) {
                return number;
            }
        }
    }
}
