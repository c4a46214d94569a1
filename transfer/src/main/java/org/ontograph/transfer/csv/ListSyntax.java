package org.ontograph.transfer.csv;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a field into the elements of a list: psql's {@code {a,"b c"}}, a JSON array, or else text with delimiters. */
final class ListSyntax {
    private static final ObjectMapper JSON = new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
    private static final Pattern PSQL_ELEMENT =
            Pattern.compile("\\G(?:\"((?:[^\"\\\\]++|\\\\.)*+)\"|([^\"{},\\\\]++))(?:,(?!\\z)|\\z)", Pattern.DOTALL);

    private ListSyntax() {}

    /** @param braces whether an element may itself be in braces, as a point is */
    static List<String> split(String text, Pattern delimiter, boolean braces) {
        Optional<List<String>> enclosed = Optional.empty();
        if (!braces && text.startsWith("{") && text.endsWith("}")) {
            enclosed = psql(text.substring(1, text.length() - 1));
        } else if (text.startsWith("[") && text.endsWith("]")) {
            enclosed = json(text);
        }
        return enclosed.orElseGet(() -> List.of(delimiter.split(text, -1)));
    }

    private static Optional<List<String>> psql(String inner) {
        if (inner.startsWith("{")) {
            throw new IllegalArgumentException("a list cannot hold lists.");
        }
        List<String> elements = new ArrayList<>();
        int end = 0;
        for (Matcher element = PSQL_ELEMENT.matcher(inner); element.find(); end = element.end()) {
            if ("NULL".equals(element.group(2))) {
                throw new IllegalArgumentException("a list cannot hold NULL.");
            }
            elements.add(
                    element.group(1) == null
                            ? element.group(2)
                            : element.group(1).replaceAll("(?s)\\\\(.)", "$1"));
        }
        return end == inner.length() ? Optional.of(elements) : Optional.empty();
    }

    private static Optional<List<String>> json(String text) {
        try {
            JsonNode array = JSON.readTree(text);
            if (array.valueStream().anyMatch(element -> element.isNull() || element.isArray())) {
                throw new IllegalArgumentException("a list cannot hold null or lists.");
            }
            return Optional.of(array.valueStream()
                    .map(element -> element.isObject() ? element.toString() : element.asText())
                    .toList());
        } catch (JsonProcessingException notJson) {
            return Optional.empty();
        }
    }
}
