package org.ontograph.transfer.cypher;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import org.neo4j.driver.Values;
import org.neo4j.driver.types.IsoDuration;
import org.neo4j.driver.types.Point;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.BytesValue;
import org.ontograph.cypher.value.Crs;
import org.ontograph.cypher.value.DateTimeValue;
import org.ontograph.cypher.value.DateValue;
import org.ontograph.cypher.value.DurationValue;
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
import org.ontograph.cypher.value.TemporalValue;
import org.ontograph.cypher.value.TimeValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.transfer.TransferException;

/** Converts between our values and the Neo4j driver's: all that a property can hold, and maps. */
final class DriverValues {
    private DriverValues() {}

    static Value fromDriver(org.neo4j.driver.Value value) {
        return switch (value.type().name()) {
            case "NULL" -> NullValue.NULL;
            case "BOOLEAN" -> BooleanValue.of(value.asBoolean());
            case "INTEGER" -> new IntegerValue(value.asLong());
            case "FLOAT" -> new FloatValue(value.asDouble());
            case "STRING" -> new StringValue(value.asString());
            case "BYTES" -> new BytesValue(value.asByteArray());
            case "LIST OF ANY?" -> new ListValue(value.asList(DriverValues::fromDriver));
            case "MAP" -> new MapValue(value.asMap(DriverValues::fromDriver));
            case "DATE" -> new DateValue(value.asLocalDate());
            case "TIME" -> new TimeValue(value.asOffsetTime());
            case "LOCAL_TIME" -> new LocalTimeValue(value.asLocalTime());
            case "DATE_TIME" -> new DateTimeValue(value.asZonedDateTime());
            case "LOCAL_DATE_TIME" -> new LocalDateTimeValue(value.asLocalDateTime());
            case "DURATION" -> duration(value.asIsoDuration());
            case "POINT" -> point(value.asPoint());
            default ->
                throw new TransferException("A value of type " + value.type().name() + " cannot be imported");
        };
    }

    static org.neo4j.driver.Value toDriver(Value value) {
        return switch (value.kind()) {
            case NULL -> Values.NULL;
            case BOOLEAN -> Values.value(value == BooleanValue.TRUE);
            case INTEGER -> Values.value(((IntegerValue) value).value());
            case FLOAT -> Values.value(((FloatValue) value).value());
            case STRING -> Values.value(((StringValue) value).value());
            case BYTES -> Values.value(((BytesValue) value).value());
            case LIST ->
                Values.value(((ListValue) value)
                        .elements().stream().map(DriverValues::toDriver).toList());
            case MAP -> map((MapValue) value);
            case DATE, TIME, LOCAL_TIME, DATE_TIME, LOCAL_DATE_TIME -> Values.value(((TemporalValue) value).value());
            case DURATION -> duration((DurationValue) value);
            case POINT -> point((PointValue) value);
            case VECTOR, UUID -> throw new IllegalArgumentException("Bolt 5 has no form for a " + value.kind());
            case NODE, RELATIONSHIP, PATH -> throw new IllegalArgumentException("No property holds a " + value.kind());
        };
    }

    private static org.neo4j.driver.Value map(MapValue map) {
        Map<String, org.neo4j.driver.Value> entries = new LinkedHashMap<>();
        map.entries().forEach((key, entry) -> entries.put(key, toDriver(entry)));
        return Values.value(entries);
    }

    private static Value duration(IsoDuration duration) {
        return Durations.of(duration.months(), duration.days(), duration.seconds(), duration.nanoseconds());
    }

    private static org.neo4j.driver.Value duration(DurationValue duration) {
        return Values.isoDuration(duration.months(), duration.days(), duration.seconds(), duration.nanos());
    }

    private static Value point(Point point) {
        Crs crs = Crs.ofSrid(point.srid());
        return new PointValue(crs, point.x(), point.y(), crs.dimensions() == 3 ? point.z() : 0);
    }

    private static org.neo4j.driver.Value point(PointValue point) {
        return point.crs().dimensions() == 3
                ? Values.point(point.crs().srid(), point.x(), point.y(), point.z())
                : Values.point(point.crs().srid(), point.x(), point.y());
    }
}
