package org.ontograph.compat.function;

import static org.ontograph.cypher.value.NullValue.NULL;
import static org.ontograph.cypher.value.ToValue.toValue;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.cypher.value.Footprint;
import org.ontograph.cypher.value.Value;

/** Reads JSON as leniently as APOC does: with comments, single quotes and bare keys. */
public final class ApocJsonReader {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_SINGLE_QUOTES,
                    JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES,
                    JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS,
                    JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS,
                    JsonReadFeature.ALLOW_BACKSLASH_ESCAPING_ANY_CHARACTER)
            .build();

    private final JsonParser parser;
    private final Guard guard;
    private long values;

    private ApocJsonReader(JsonParser parser, Guard guard) {
        this.parser = parser;
        this.guard = guard;
    }

    static Value read(String json, Guard guard) {
        try (JsonParser parser = JSON.createParser(json)) {
            return parser.nextToken() == null ? NULL : new ApocJsonReader(parser, guard).value();
        } catch (IOException e) {
            throw new IllegalArgumentException("The text is not JSON: " + e.getMessage(), e);
        }
    }

    /** The values that follow each other in a stream, as in JSON Lines. */
    public static List<Value> readAll(InputStream json, Guard guard) throws IOException {
        try (JsonParser parser = JSON.createParser(json)) {
            ApocJsonReader reader = new ApocJsonReader(parser, guard);
            List<Value> documents = new ArrayList<>();
            while (parser.nextToken() != null) {
                documents.add(reader.value());
            }
            return documents;
        }
    }

    private Value value() throws IOException {
        guard.poll();
        guard.require(Footprint.ofList(++values * 4)
                + Footprint.ofString(parser.currentLocation().getByteOffset()));
        return switch (parser.currentToken()) {
            case START_OBJECT -> object();
            case START_ARRAY -> array();
            case VALUE_STRING -> toValue(parser.getText());
            case VALUE_NUMBER_INT -> toValue(parser.getLongValue());
            case VALUE_NUMBER_FLOAT -> toValue(parser.getDoubleValue());
            case VALUE_TRUE, VALUE_FALSE -> toValue(parser.getBooleanValue());
            default -> NULL;
        };
    }

    private Value object() throws IOException {
        Map<String, Value> entries = new LinkedHashMap<>();
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            parser.nextToken();
            entries.put(key, value());
        }
        return toValue(entries);
    }

    private Value array() throws IOException {
        List<Value> elements = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            elements.add(value());
        }
        return toValue(elements);
    }
}
