package org.ontograph.compat.function;

import static org.ontograph.cypher.value.NullValue.NULL;
import static org.ontograph.cypher.value.ToValue.toValue;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.cypher.value.Access;
import org.ontograph.cypher.value.Footprint;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Value;

/** Reads JSON as leniently as APOC does: with comments, single quotes and bare keys. */
final class ApocJsonReader {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_SINGLE_QUOTES,
                    JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES,
                    JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS,
                    JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS,
                    JsonReadFeature.ALLOW_BACKSLASH_ESCAPING_ANY_CHARACTER)
            .build();
    private static final Pattern STEP = Pattern.compile("(?:\\.|^)([\\p{L}\\d_-]+)|\\['([^']*)'\\]|\\[(-?\\d{1,9})\\]");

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

    /** Follows a JSON path of keys and positions; null where it leads nowhere. */
    static Value at(Value whole, String path) {
        Value part = whole;
        Matcher step = STEP.matcher(path);
        for (int at = path.startsWith("$") ? 1 : 0; at < path.length(); at = step.end()) {
            if (!step.region(at, path.length()).lookingAt()) {
                throw new IllegalArgumentException(
                        "A JSON path may have only keys and positions, as in $.a[0].b: " + path);
            }
            if (step.group(3) != null) {
                part = part instanceof ListValue
                        ? Access.subscript(part, toValue(Long.parseLong(step.group(3))))
                        : NULL;
            } else {
                part = part instanceof MapValue map ? map.get(step.group(step.group(1) != null ? 1 : 2)) : NULL;
            }
        }
        return part;
    }

    private Value value() throws IOException {
        guard.require(Footprint.ofList(++values * 4));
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
