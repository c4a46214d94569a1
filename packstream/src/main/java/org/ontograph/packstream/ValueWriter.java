package org.ontograph.packstream;

import static java.util.Objects.requireNonNull;

import java.time.LocalDateTime;
import java.time.OffsetTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoField;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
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
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.PathValue;
import org.ontograph.cypher.value.PointValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.TimeValue;
import org.ontograph.cypher.value.UuidValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.VectorValue;

/** Writes Cypher's values in a dialect of Bolt. */
public final class ValueWriter {
    private final PackWriter out;
    private final Dialect dialect;
    private final NestingLimit nesting = new NestingLimit();

    private boolean wrotePlaceholder;

    public ValueWriter(PackWriter out, Dialect dialect) {
        this.out = out;
        this.dialect = dialect;
    }

    /** Whether a value was replaced, since the dialect lacks its type. */
    public boolean wrotePlaceholder() {
        return wrotePlaceholder;
    }

    public void write(Value value) {
        switch (value.kind()) {
            case NULL -> out.writeNull();
            case BOOLEAN -> out.writeBoolean(value == BooleanValue.TRUE);
            case INTEGER -> out.writeInteger(((IntegerValue) value).value());
            case FLOAT -> out.writeFloat(((FloatValue) value).value());
            case STRING -> out.writeString(((StringValue) value).value());
            case BYTES -> out.writeBytes(((BytesValue) value).value());
            case LIST -> list(((ListValue) value).elements());
            case MAP -> map(((MapValue) value).entries());
            case NODE -> node((NodeValue) value);
            case RELATIONSHIP -> relationship((RelationshipValue) value);
            case PATH -> path((PathValue) value);
            case POINT -> point((PointValue) value);
            case DATE ->
                out.beginStructure(Structure.DATE, 1)
                        .writeInteger(((DateValue) value).value().toEpochDay());
            case LOCAL_TIME ->
                out.beginStructure(Structure.LOCAL_TIME, 1)
                        .writeInteger(((LocalTimeValue) value).value().toNanoOfDay());
            case TIME -> time(((TimeValue) value).value());
            case LOCAL_DATE_TIME -> localDateTime(((LocalDateTimeValue) value).value());
            case DATE_TIME -> dateTime(((DateTimeValue) value).value());
            case DURATION -> duration((DurationValue) value);
            case VECTOR -> vector((VectorValue) value);
            case UUID -> uuid((UuidValue) value);
        }
    }

    private void list(List<Value> elements) {
        out.beginList(elements.size());
        if (elements instanceof FloatList embedding) {
            for (double element : embedding.floats()) {
                out.writeFloat(element);
            }
            return;
        }
        nesting.enter();
        for (Value element : elements) {
            write(element);
        }
        nesting.leave();
    }

    private void map(Map<String, Value> entries) {
        out.beginMap(entries.size());
        nesting.enter();
        for (Map.Entry<String, Value> entry : entries.entrySet()) {
            out.writeString(entry.getKey());
            write(entry.getValue());
        }
        nesting.leave();
    }

    private void node(NodeValue node) {
        out.beginStructure(Structure.NODE, dialect.hasElementIds() ? 4 : 3)
                .writeInteger(node.id())
                .writeStrings(node.labels());
        map(node.properties());
        elementId(node);
    }

    private void relationship(RelationshipValue relationship) {
        NodeValue start = relationship.start();
        NodeValue end = relationship.end();
        out.beginStructure(Structure.RELATIONSHIP, dialect.hasElementIds() ? 8 : 5)
                .writeInteger(relationship.id())
                .writeInteger(start.id())
                .writeInteger(end.id());
        relationshipBody(relationship);
        elementId(start);
        elementId(end);
    }

    private void relationshipBody(RelationshipValue relationship) {
        out.writeString(relationship.type());
        map(relationship.properties());
        elementId(relationship);
    }

    private void elementId(EntityValue entity) {
        if (dialect.hasElementIds()) {
            out.writeString(entity.elementId());
        }
    }

    /** Each entity is written once; the walk is pairs of indexes, the relationship's from 1 and negative if reversed. */
    private void path(PathValue path) {
        Map<NodeValue, Integer> nodes = numbered(path.nodes());
        Map<RelationshipValue, Integer> relationships = numbered(path.relationships());
        out.beginStructure(Structure.PATH, 3).beginList(nodes.size());
        nodes.keySet().forEach(this::node);
        out.beginList(relationships.size());
        for (RelationshipValue relationship : relationships.keySet()) {
            out.beginStructure(Structure.UNBOUND_RELATIONSHIP, dialect.hasElementIds() ? 4 : 3)
                    .writeInteger(relationship.id());
            relationshipBody(relationship);
        }
        out.beginList(2 * path.relationships().size());
        for (int step = 0; step < path.relationships().size(); step++) {
            RelationshipValue relationship = path.relationships().get(step);
            int index = requireNonNull(relationships.get(relationship)) + 1;
            boolean forward =
                    relationship.start().id() == path.nodes().get(step).id();
            out.writeInteger(forward ? index : -index)
                    .writeInteger(requireNonNull(nodes.get(path.nodes().get(step + 1))));
        }
    }

    private static <E extends EntityValue> Map<E, Integer> numbered(List<E> entities) {
        Map<E, Integer> numbers = new LinkedHashMap<>();
        for (E entity : entities) {
            numbers.putIfAbsent(entity, numbers.size());
        }
        return numbers;
    }

    private void vector(VectorValue vector) {
        if (dialect.hasVectors()) {
            out.beginStructure(Structure.VECTOR, 2)
                    .writeBytes(new byte[] {(byte) Structure.markerOf(vector.type())})
                    .writeBytes(vector.bytes());
        } else {
            placeholder("VECTOR(" + vector.dimension() + ", " + vector.type() + ")");
        }
    }

    private void uuid(UuidValue uuid) {
        if (dialect.hasUuids()) {
            out.writeUuid(uuid.value());
        } else if (dialect.hasVectors()) {
            wrotePlaceholder = true;
            // The type's name, the version of Bolt that brought it, and no message.
            out.beginStructure(Structure.UNSUPPORTED_TYPE, 4)
                    .writeString("UUID")
                    .writeInteger(6)
                    .writeInteger(1)
                    .beginMap(0);
        } else {
            placeholder("UUID");
        }
    }

    /** The map that Neo4j gives a driver of Bolt 5 for a value of a newer type. */
    private void placeholder(String type) {
        wrotePlaceholder = true;
        out.beginMap(2)
                .writeString("reason")
                .writeString("UNKNOWN_TYPE")
                .writeString("originalType")
                .writeString(type);
    }

    private void point(PointValue point) {
        boolean flat = point.crs().dimensions() == 2;
        out.beginStructure(flat ? Structure.POINT_2D : Structure.POINT_3D, flat ? 3 : 4)
                .writeInteger(point.crs().srid())
                .writeFloat(point.x())
                .writeFloat(point.y());
        if (!flat) {
            out.writeFloat(point.z());
        }
    }

    private void time(OffsetTime time) {
        out.beginStructure(Structure.TIME, 2)
                .writeInteger(time.toLocalTime().toNanoOfDay())
                .writeInteger(time.getOffset().getTotalSeconds());
    }

    private void localDateTime(LocalDateTime dateTime) {
        out.beginStructure(Structure.LOCAL_DATE_TIME, 2)
                .writeInteger(dateTime.toEpochSecond(ZoneOffset.UTC))
                .writeInteger(dateTime.get(ChronoField.NANO_OF_SECOND));
    }

    private void dateTime(ZonedDateTime dateTime) {
        boolean utc = dialect.hasUtcDateTimes();
        long seconds =
                dateTime.toEpochSecond() + (utc ? 0 : dateTime.getOffset().getTotalSeconds());
        if (dateTime.getZone() instanceof ZoneOffset offset) {
            out.beginStructure(utc ? Structure.DATE_TIME : Structure.LEGACY_DATE_TIME, 3)
                    .writeInteger(seconds)
                    .writeInteger(dateTime.getNano())
                    .writeInteger(offset.getTotalSeconds());
        } else {
            out.beginStructure(utc ? Structure.DATE_TIME_ZONE_ID : Structure.LEGACY_DATE_TIME_ZONE_ID, 3)
                    .writeInteger(seconds)
                    .writeInteger(dateTime.getNano())
                    .writeString(dateTime.getZone().getId());
        }
    }

    private void duration(DurationValue duration) {
        out.beginStructure(Structure.DURATION, 4)
                .writeInteger(duration.months())
                .writeInteger(duration.days())
                .writeInteger(duration.seconds())
                .writeInteger(duration.nanos());
    }
}
