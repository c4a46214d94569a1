package org.ontograph.store.codec;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;

/**
 * Reads jsonb text as values. An object that is no tagged value reads as a map, and so does the reference to a float
 * list that is stored apart: see {@link FloatLists#isReference}.
 */
public final class ValueDecoder {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .maxNumberLength(Integer.MAX_VALUE)
                    .maxNameLength(Integer.MAX_VALUE)
                    .build())
            .build();

    @FunctionalInterface
    private interface Reading<T> {
        T from(JsonParser parser) throws IOException;
    }

    private ValueDecoder() {}

    public static Value decode(String json) {
        return decode(json.getBytes(StandardCharsets.UTF_8));
    }

    public static Value decode(byte[] json) {
        return read(json, ValueDecoder::value);
    }

    /** The entries of an object, apart from those that are null. */
    public static Map<String, Value> properties(byte[] json) {
        Map<String, Value> properties =
                read(json, parser -> parser.isExpectedStartObjectToken() ? entries(parser) : new LinkedHashMap<>());
        properties.values().removeIf(Value::isNull);
        return properties;
    }

    /** One entry of an object, without building the others. */
    public static Value property(byte[] json, String key) {
        return read(json, parser -> {
            for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
                parser.nextToken();
                if (name.equals(key)) {
                    return value(parser);
                }
                parser.skipChildren();
            }
            return NullValue.NULL;
        });
    }

    /** A node's labels, which are stored as they are and in any order. Equal sets give equal lists. */
    public static List<String> names(String json) {
        return strings(json.getBytes(StandardCharsets.UTF_8)).stream()
                .distinct()
                .sorted()
                .toList();
    }

    /** The strings of an array, as they are stored. */
    public static List<String> strings(byte[] json) {
        return read(json, parser -> {
            List<String> names = new ArrayList<>();
            while (parser.nextToken() != null) {
                if (parser.hasToken(JsonToken.VALUE_STRING)) {
                    names.add(parser.getText());
                }
            }
            return names;
        });
    }

    private static <T> T read(byte[] json, Reading<T> reading) {
        try (JsonParser parser = JSON.createParser(json)) {
            parser.nextToken();
            return reading.from(parser);
        } catch (IOException e) {
            throw Status.EXECUTION_FAILED.exception("A stored value cannot be read: " + e.getMessage(), e);
        }
    }

    private static Value value(JsonParser parser) throws IOException {
        return switch (parser.currentToken()) {
            case VALUE_STRING -> new StringValue(StoredText.unescape(parser.getText()));
            case VALUE_NUMBER_INT ->
                parser.getNumberType() == JsonParser.NumberType.BIG_INTEGER
                        ? real(parser)
                        : new IntegerValue(parser.getLongValue());
            case VALUE_NUMBER_FLOAT -> real(parser);
            case VALUE_TRUE -> BooleanValue.TRUE;
            case VALUE_FALSE -> BooleanValue.FALSE;
            case START_ARRAY -> list(parser);
            case START_OBJECT -> TaggedValues.untag(new MapValue(entries(parser)));
            default -> NullValue.NULL;
        };
    }

    private static FloatValue real(JsonParser parser) throws IOException {
        double value = parser.getDoubleValue();
        return new FloatValue(value == 0 && parser.getText().equals(ValueEncoder.NEGATIVE_ZERO) ? -0.0 : value);
    }

    private static ListValue list(JsonParser parser) throws IOException {
        List<Value> elements = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            elements.add(value(parser));
        }
        return new ListValue(elements);
    }

    private static Map<String, Value> entries(JsonParser parser) throws IOException {
        Map<String, Value> entries = new LinkedHashMap<>();
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            parser.nextToken();
            entries.put(name, value(parser));
        }
        return entries;
    }
}
