package org.ontograph.store.codec;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.value.BytesValue;
import org.ontograph.cypher.value.CoordinateType;
import org.ontograph.cypher.value.Crs;
import org.ontograph.cypher.value.DateTimeValue;
import org.ontograph.cypher.value.DateValue;
import org.ontograph.cypher.value.DurationValue;
import org.ontograph.cypher.value.Durations;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.Lists;
import org.ontograph.cypher.value.LocalDateTimeValue;
import org.ontograph.cypher.value.LocalTimeValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NumberValue;
import org.ontograph.cypher.value.PointValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.TimeValue;
import org.ontograph.cypher.value.UuidValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;
import org.ontograph.cypher.value.VectorValue;

/**
 * Values that JSON lacks, as objects with a {@code $type}. They sort by their {@code key}, or without one by their
 * {@code value}, as text.
 */
final class TaggedValues {
    static final String TYPE = "$type";
    static final Map<String, Value> NAN = Map.of(TYPE, new StringValue("nan"));

    static final String COORDINATES = "coordinates";

    private static final String VALUE = "value";
    private static final String KEY = "key";
    private static final Set<String> TEXT_FIELDS = Set.of(TYPE, KEY, VALUE);
    private static final Set<String> DURATION_FIELDS = Set.of(TYPE, KEY, "months", "days", "seconds", "nanos");
    private static final Set<String> POINT_FIELDS = Set.of(TYPE, KEY, "srid", "x", "y", "z");
    private static final long MAX_OFFSET_SECONDS = 18 * 3600;
    private static final HexFormat HEX = HexFormat.of();

    private TaggedValues() {}

    static Map<String, Value> tag(Value value) {
        return switch (value.kind()) {
            case BYTES -> text("bytes", HEX.formatHex(((BytesValue) value).value()), null);
            case DATE -> {
                LocalDate date = ((DateValue) value).value();
                yield text("date", date.toString(), keyOfFarYear(date.getYear()));
            }
            case LOCAL_DATE_TIME -> {
                LocalDateTime time = ((LocalDateTimeValue) value).value();
                yield text("localdatetime", time.toString(), keyOfFarYear(time.getYear()));
            }
            case LOCAL_TIME ->
                text("localtime", ((LocalTimeValue) value).value().toString(), null);
            case TIME -> time(((TimeValue) value).value());
            case DATE_TIME -> dateTime(((DateTimeValue) value).value());
            case DURATION -> duration((DurationValue) value);
            case POINT -> point((PointValue) value);
            case VECTOR ->
                Map.of(
                        TYPE,
                        new StringValue("vector"),
                        COORDINATES,
                        new StringValue(((VectorValue) value).type().name()),
                        VALUE,
                        ((VectorValue) value).toList());
            case UUID -> text("uuid", ValueText.toString(value), null);
            default -> throw Status.TYPE_ERROR.exception(ValueText.brief(value) + " cannot be stored.");
        };
    }

    /** The value that an object stands for; the object itself if plain SQL wrote something else. */
    static Value untag(MapValue object) {
        if (!(object.get(TYPE) instanceof StringValue type) || !hasOnlyFieldsOf(type.value(), object)) {
            return object;
        }
        String text = object.get(VALUE) instanceof StringValue string ? string.value() : "";
        try {
            return switch (type.value()) {
                case "nan" -> new FloatValue(Double.NaN);
                case "bytes" -> new BytesValue(HEX.parseHex(text));
                case "date" -> new DateValue(LocalDate.parse(text));
                case "localdatetime" -> new LocalDateTimeValue(LocalDateTime.parse(text));
                case "localtime" -> new LocalTimeValue(LocalTime.parse(text));
                case "time" -> new TimeValue(OffsetTime.parse(text));
                case "datetime" -> new DateTimeValue(ZonedDateTime.parse(text));
                case "duration" ->
                    Durations.of(
                            whole(object, "months"),
                            whole(object, "days"),
                            whole(object, "seconds"),
                            whole(object, "nanos"));
                case "point" -> point(object);
                case "vector" ->
                    exactly(
                            object,
                            VectorValue.of(
                                    CoordinateType.valueOf(ValueText.toString(object.get(COORDINATES))),
                                    Lists.elements(object.get(VALUE))));
                case "uuid" -> exactly(object, UuidValue.parse(text));
                default -> object;
            };
        } catch (DateTimeException | IllegalArgumentException | CypherException malformed) {
            return object;
        }
    }

    /** SQL compares these as they are spelled, so another spelling stays an object. */
    private static Value exactly(MapValue object, Value value) {
        return tag(value).equals(object.entries()) ? value : object;
    }

    /** Reading an object with other fields as a value would lose them. */
    private static boolean hasOnlyFieldsOf(String type, MapValue object) {
        Set<String> fields = object.entries().keySet();
        return switch (type) {
            case "nan" -> fields.size() == 1;
            case "duration" -> DURATION_FIELDS.containsAll(fields);
            case "point" -> POINT_FIELDS.containsAll(fields);
            case "vector" -> fields.size() == 3;
            default -> TEXT_FIELDS.containsAll(fields) && object.get(VALUE) instanceof StringValue;
        };
    }

    private static PointValue point(MapValue object) {
        Crs crs = Crs.ofSrid(whole(object, "srid"));
        if (crs.dimensions() == 2 && object.entries().containsKey("z")) {
            throw new IllegalArgumentException("z is no coordinate of " + crs);
        }
        return new PointValue(crs, real(object, "x"), real(object, "y"), crs.dimensions() == 3 ? real(object, "z") : 0);
    }

    static Map<String, Value> text(String type, String text, @Nullable String key) {
        return key == null
                ? Map.of(TYPE, new StringValue(type), VALUE, new StringValue(text))
                : Map.of(TYPE, new StringValue(type), VALUE, new StringValue(text), KEY, new StringValue(key));
    }

    /** ISO text sorts rightly only with four digits to the year. */
    private static @Nullable String keyOfFarYear(int year) {
        return year < 0 ? "!" : year > 9999 ? "~" : null;
    }

    private static Map<String, Value> time(OffsetTime time) {
        long shift = MAX_OFFSET_SECONDS - time.getOffset().getTotalSeconds();
        long instant = time.toLocalTime().toNanoOfDay() + shift * Durations.NANOS_PER_SECOND;
        return text("time", time.toString(), sortable(instant) + keyOfOffset(time.getOffset()));
    }

    private static Map<String, Value> dateTime(ZonedDateTime time) {
        boolean nearby = Math.abs(time.getYear()) <= 10_000;
        LocalDateTime utc =
                time.toLocalDateTime().minusSeconds(nearby ? time.getOffset().getTotalSeconds() : 0);
        String zone = time.getZone() instanceof ZoneOffset ? "" : time.getZone().getId();
        String far = keyOfFarYear(utc.getYear());
        return text("datetime", time.toString(), far != null ? far : utc + keyOfOffset(time.getOffset()) + zone);
    }

    private static String keyOfOffset(ZoneOffset offset) {
        return " " + (200_000 + offset.getTotalSeconds());
    }

    private static Map<String, Value> duration(DurationValue duration) {
        return Map.of(
                TYPE,
                new StringValue("duration"),
                "months",
                new IntegerValue(duration.months()),
                "days",
                new IntegerValue(duration.days()),
                "seconds",
                new IntegerValue(duration.seconds()),
                "nanos",
                new IntegerValue(duration.nanos()),
                KEY,
                new StringValue(sortable(Durations.averageSeconds(duration))));
    }

    private static Map<String, Value> point(PointValue point) {
        long bits = Double.doubleToLongBits(point.x() + 0.0);
        Map<String, Value> object = new HashMap<>();
        object.put(TYPE, new StringValue("point"));
        object.put("srid", new IntegerValue(point.crs().srid()));
        object.put("x", new FloatValue(point.x()));
        object.put("y", new FloatValue(point.y()));
        if (point.crs().dimensions() == 3) {
            object.put("z", new FloatValue(point.z()));
        }
        object.put(KEY, new StringValue(point.crs().srid() + sortable(bits < 0 ? bits ^ Long.MAX_VALUE : bits)));
        return object;
    }

    private static String sortable(long number) {
        return HEX.toHexDigits(number ^ Long.MIN_VALUE);
    }

    /** Zero when it is absent. */
    private static long whole(MapValue object, String key) {
        if (object.entries().getOrDefault(key, new IntegerValue(0)) instanceof IntegerValue integer) {
            return integer.value();
        }
        throw new IllegalArgumentException(key + " is no integer");
    }

    private static double real(MapValue object, String key) {
        if (object.get(key) instanceof NumberValue number) {
            return number.asDouble();
        }
        throw new IllegalArgumentException(key + " is no number");
    }
}
