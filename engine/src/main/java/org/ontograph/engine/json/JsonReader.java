package org.ontograph.engine.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.BytesValue;
import org.ontograph.cypher.value.CoordinateType;
import org.ontograph.cypher.value.Crs;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.NumberValue;
import org.ontograph.cypher.value.PointValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.UuidValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;
import org.ontograph.cypher.value.VectorValue;
import org.ontograph.cypher.value.temporal.IsoParser;
import org.ontograph.store.codec.ValueDecoder;

/** Reads a statement's parameters from a JSON object, in the forms that {@link JsonWriter} writes. */
public final class JsonReader {
    private static final int MAX_DEPTH = 500;
    private static final int MAX_TOKENS = 8_000_000;
    private static final JsonFactory JSON = JsonFactory.builder()
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_DEPTH)
                    .maxTokenCount(MAX_TOKENS)
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private final JsonParser parser;
    private final Function<MapValue, Value> objects;
    /** The rows of a batch repeat their keys; each is held once. */
    private final Map<String, String> keys = new HashMap<>();

    private JsonReader(JsonParser parser, Function<MapValue, Value> objects) {
        this.parser = parser;
        this.objects = objects;
    }

    /** Reads one JSON value as it stands, with no meaning given to {@code "$type"}. An empty text is null. */
    public static Value readPlain(InputStream json) throws IOException {
        try (JsonParser parser = JSON.createParser(json)) {
            Value value =
                    parser.nextToken() == null ? NullValue.NULL : new JsonReader(parser, object -> object).value();
            if (parser.nextToken() != null) {
                throw new JsonParseException(parser, "The text goes on after its first value");
            }
            return value;
        }
    }

    public static Map<String, Value> readParameters(String json) {
        try (JsonParser parser = JSON.createParser(json)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw Status.ARGUMENT_ERROR.exception("The parameters must be a JSON object, such as {\"name\": 1}");
            }
            return new JsonReader(parser, JsonReader::untagged).entries();
        } catch (IOException e) {
            String cause = e instanceof JsonProcessingException bad ? bad.getOriginalMessage() : e.toString();
            throw Status.ARGUMENT_ERROR.exception("The parameters cannot be read: " + cause, e);
        }
    }

    private Value value() throws IOException {
        return switch (parser.currentToken()) {
            case START_OBJECT -> objects.apply(new MapValue(entries()));
            case START_ARRAY -> list();
            case VALUE_STRING -> new StringValue(parser.getText());
            case VALUE_NUMBER_INT -> new IntegerValue(parser.getLongValue());
            case VALUE_NUMBER_FLOAT -> new FloatValue(parser.getDoubleValue());
            case VALUE_TRUE -> BooleanValue.TRUE;
            case VALUE_FALSE -> BooleanValue.FALSE;
            default -> NullValue.NULL;
        };
    }

    private Map<String, Value> entries() throws IOException {
        Map<String, Value> entries = new LinkedHashMap<>();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            String key = keys.computeIfAbsent(parser.currentName(), name -> name);
            parser.nextToken();
            entries.put(key, value());
        }
        return entries;
    }

    private ListValue list() throws IOException {
        List<Value> elements = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            elements.add(value());
        }
        return new ListValue(elements);
    }

    private static Value untagged(MapValue object) {
        if (!object.entries().containsKey(TypeTag.KEY)) {
            return object;
        }
        TypeTag tag = TypeTag.named(ValueText.toString(object.get(TypeTag.KEY)));
        try {
            return decoded(tag, object);
        } catch (IllegalArgumentException e) {
            throw Status.ARGUMENT_ERROR.exception(
                    "A parameter of \"$type\" " + tag.text() + " is malformed: " + e.getMessage(), e);
        }
    }

    private static Value decoded(TypeTag tag, MapValue object) {
        return switch (tag) {
            case FLOAT -> new FloatValue(Double.parseDouble(text(object)));
            case STRING ->
                new StringValue(ByteBuffer.wrap(bytes(object)).asCharBuffer().toString());
            case MAP -> pairs(part(object.get(TypeTag.VALUE), ListValue.class, "a list of pairs"));
            case BYTES -> new BytesValue(bytes(object));
            case DATE -> IsoParser.date(text(object));
            case TIME -> IsoParser.time(text(object));
            case LOCALTIME -> IsoParser.localTime(text(object));
            case DATETIME -> IsoParser.dateTime(text(object));
            case LOCALDATETIME -> IsoParser.localDateTime(text(object));
            case DURATION -> IsoParser.duration(text(object));
            case POINT -> point(object);
            case VECTOR -> vector(object);
            case UUID -> UuidValue.parse(text(object));
            case STORED -> ValueDecoder.decode(text(object));
            case NODE, RELATIONSHIP, PATH ->
                throw Status.ARGUMENT_ERROR.exception(
                        "A " + tag.text() + " cannot be a parameter. Pass its element_id or its properties.");
        };
    }

    private static MapValue pairs(ListValue pairs) {
        Map<String, Value> entries = new LinkedHashMap<>();
        for (Value pair : pairs.elements()) {
            if (!(pair instanceof ListValue list && list.size() == 2)) {
                throw new IllegalArgumentException("expected a key and a value, but got " + ValueText.brief(pair));
            }
            entries.put(part(list.get(0), StringValue.class, "a key").value(), list.get(1));
        }
        return new MapValue(entries);
    }

    private static PointValue point(MapValue object) {
        Crs crs = Crs.ofSrid(
                part(object.get("srid"), IntegerValue.class, "an srid").value());
        return PointValue.checked(
                crs,
                coordinate(object, "x"),
                coordinate(object, "y"),
                crs.dimensions() == 3 ? coordinate(object, "z") : 0);
    }

    private static VectorValue vector(MapValue object) {
        String type = ValueText.toString(object.get("coordinates"));
        return VectorValue.of(
                CoordinateType.named(type)
                        .orElseThrow(() -> new IllegalArgumentException(
                                "expected a type such as FLOAT32 as its \"coordinates\", but got " + type)),
                part(object.get(TypeTag.VALUE), ListValue.class, "a list of numbers")
                        .elements());
    }

    private static double coordinate(MapValue object, String axis) {
        return part(object.get(axis), NumberValue.class, "a number as " + axis).asDouble();
    }

    private static byte[] bytes(MapValue object) {
        // PostgreSQL's encode() breaks its Base64 into lines.
        return Base64.getDecoder().decode(text(object).replace("\n", ""));
    }

    private static String text(MapValue object) {
        return part(object.get(TypeTag.VALUE), StringValue.class, "text as its \"value\"")
                .value();
    }

    private static <T extends Value> T part(Value value, Class<T> type, String expected) {
        if (!type.isInstance(value)) {
            throw new IllegalArgumentException("expected " + expected + ", but got " + ValueText.brief(value));
        }
        return type.cast(value);
    }
}
