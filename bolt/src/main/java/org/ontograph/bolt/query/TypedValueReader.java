package org.ontograph.bolt.query;

import io.netty.handler.codec.http.HttpResponseStatus;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.ZonedDateTime;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;
import org.ontograph.bolt.http.HttpError;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.BytesValue;
import org.ontograph.cypher.value.CoordinateType;
import org.ontograph.cypher.value.DateTimeValue;
import org.ontograph.cypher.value.DateValue;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.LocalDateTimeValue;
import org.ontograph.cypher.value.LocalTimeValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.TimeValue;
import org.ontograph.cypher.value.UuidValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;
import org.ontograph.cypher.value.VectorValue;
import org.ontograph.cypher.value.temporal.IsoParser;

/** Reads parameters that are written as {@code {"$type": "Date", "_value": "2020-01-02"}}. */
record TypedValueReader(MediaType.Typing typing) {
    static final String TYPE = "$type";
    static final String VALUE = "_value";

    static HttpError unsupported(String type) {
        return new HttpError(
                HttpResponseStatus.BAD_REQUEST, Status.REQUEST_INVALID.code(), "Type " + type + " is not supported.");
    }

    MapValue entries(MapValue typed) {
        Map<String, Value> entries = new LinkedHashMap<>();
        typed.entries().forEach((key, value) -> entries.put(key, read(value)));
        return new MapValue(entries);
    }

    private Value read(Value typed) {
        if (typed.isNull()) {
            return typed;
        }
        JsonObject object = new JsonObject(typed, "a typed value");
        String type = object.text(TYPE).orElseThrow(() -> HttpError.badRequest("a typed value needs its '$type'."));
        try {
            return decoded(type, object.get(VALUE));
        } catch (IllegalArgumentException | DateTimeException | CypherException e) {
            throw HttpError.badRequest("a value of type " + type + " is malformed. " + e.getMessage());
        }
    }

    private Value decoded(String type, Value value) {
        if ((type.equals("Vector") && typing.lacks(MediaType.Typing.WITH_VECTORS))
                || (type.equals("UUID") && typing.lacks(MediaType.Typing.WITH_UUIDS))) {
            throw unsupported(type);
        }
        return switch (type) {
            case "Null" -> NullValue.NULL;
            case "Boolean" -> bool(text(value));
            case "Integer" -> new IntegerValue(Long.parseLong(text(value)));
            case "Float" -> new FloatValue(Double.parseDouble(text(value)));
            case "String" -> new StringValue(text(value));
            case "Base64" -> new BytesValue(Base64.getDecoder().decode(text(value)));
            case "List" ->
                new ListValue(JsonObject.as(value, ListValue.class, "a List's value", "an array").elements().stream()
                        .map(this::read)
                        .toList());
            case "Map" -> entries(JsonObject.as(value, MapValue.class, "a Map's value", "an object"));
            case "Date" -> new DateValue(LocalDate.parse(text(value)));
            case "Time" -> new TimeValue(OffsetTime.parse(text(value)));
            case "LocalTime" -> new LocalTimeValue(LocalTime.parse(text(value)));
            case "LocalDateTime" -> new LocalDateTimeValue(LocalDateTime.parse(text(value)));
            case "OffsetDateTime" ->
                new DateTimeValue(OffsetDateTime.parse(text(value)).toZonedDateTime());
            case "ZonedDateTime" -> new DateTimeValue(ZonedDateTime.parse(text(value)));
            case "Duration" -> IsoParser.duration(text(value));
            case "Point" -> WellKnownText.parse(text(value));
            case "Vector" -> vector(new JsonObject(value, "a Vector's value"));
            case "UUID" -> UuidValue.parse(text(value));
            default -> throw unsupported(type);
        };
    }

    private static Value vector(JsonObject vector) {
        CoordinateType type = vector.text("coordinatesType")
                .flatMap(CoordinateType::named)
                .orElseThrow(() -> new IllegalArgumentException("It needs a 'coordinatesType' such as FLOAT32."));
        return VectorValue.of(
                type,
                vector.texts("coordinates").stream()
                        .<Value>map(digits -> type.isInteger()
                                ? new IntegerValue(Long.parseLong(digits))
                                : new FloatValue(Double.parseDouble(digits)))
                        .toList());
    }

    private static Value bool(String text) {
        if (!text.equals("true") && !text.equals("false")) {
            throw new IllegalArgumentException("It must be true or false.");
        }
        return BooleanValue.of(text.equals("true"));
    }

    private static String text(Value scalar) {
        if (!ValueText.hasText(scalar)) {
            throw new IllegalArgumentException("Its '_value' must be a string.");
        }
        return ValueText.toString(scalar);
    }
}
