package org.ontograph.tests.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.temporal.Temporal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.neo4j.driver.Value;
import org.neo4j.driver.Values;
import org.neo4j.driver.types.IsoDuration;

/** Reads the values in the TCK's tables. */
final class TckValues {
    private static final Pattern TOKEN =
            Pattern.compile("'(?:\\\\.|[^'\\\\])*+'|`[^`]*`|-?[\\d.]+(?:[eE][-+]?\\d+)?|-?\\w+|\\S", Pattern.DOTALL);

    private final Deque<String> tokens;
    private final Notation notation;

    private TckValues(String cell, Notation notation) {
        this.tokens =
                TOKEN.matcher(cell).results().map(MatchResult::group).collect(Collectors.toCollection(ArrayDeque::new));
        this.notation = notation;
    }

    /** The TCK writes temporal values as strings, and does not tell the two zeros apart. */
    static Notation notation(boolean sortsLists) {
        return new Notation(TckValues::scalarText, sortsLists);
    }

    /** The text that the notation gives to the value in a cell. */
    static String expected(String cell, Notation notation) {
        return new TckValues(cell, notation).text();
    }

    static Value parameter(String cell) {
        return new TckValues(cell, notation(false)).value();
    }

    private static String scalarText(Value value) {
        Object scalar = value.asObject();
        if (scalar instanceof Double number) {
            return String.valueOf(number + 0.0);
        } else if (scalar instanceof IsoDuration duration) {
            return "'" + Notation.duration(duration) + "'";
        }
        return scalar instanceof String || scalar instanceof Temporal ? "'" + scalar + "'" : String.valueOf(scalar);
    }

    private Value value() {
        if (take("[")) {
            return Values.value(elements(this::value, "]"));
        }
        return take("{") ? Values.value(entries(this::value)) : scalar(tokens.remove());
    }

    private String text() {
        if (take("(")) {
            return "(" + entity(")");
        } else if (take("[")) {
            return ":".equals(tokens.peek()) ? "[" + entity("]") : notation.list(elements(this::text, "]"));
        } else if (take("{")) {
            return Notation.map(entries(this::text));
        } else if (take("<")) {
            StringBuilder path = new StringBuilder("<");
            while (!tokens.isEmpty() && (path.charAt(path.length() - 1) != ')' || !take(">"))) {
                path.append("([".contains(tokens.element()) ? text() : tokens.remove());
            }
            return path + ">";
        }
        return scalarText(scalar(tokens.remove()));
    }

    private String entity(String closing) {
        List<String> names = new ArrayList<>();
        while (take(":")) {
            names.add(name());
        }
        String properties = Notation.map(take("{") ? entries(this::text) : Map.of());
        assertThat(tokens.remove()).isEqualTo(closing);
        return Notation.entity(names, properties) + closing;
    }

    private <T> List<T> elements(Supplier<T> element, String closing) {
        List<T> elements = new ArrayList<>();
        while (!take(closing)) {
            elements.add(element.get());
            take(",");
        }
        return elements;
    }

    private <T> Map<String, T> entries(Supplier<T> value) {
        Supplier<Map.Entry<String, T>> entry = () -> {
            String key = name();
            take(":");
            return Map.entry(key, value.get());
        };
        return elements(entry, "}").stream().collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    private String name() {
        return tokens.remove().replace("`", "");
    }

    private static Value scalar(String token) {
        if (token.startsWith("'")) {
            return Values.value(token.substring(1, token.length() - 1).replaceAll("\\\\(['\\\\])", "$1"));
        }
        return switch (token) {
            case "null" -> Values.NULL;
            case "true", "false" -> Values.value(token.equals("true"));
            default ->
                token.matches("-?\\d+") ? Values.value(Long.parseLong(token)) : Values.value(Double.parseDouble(token));
        };
    }

    private boolean take(String token) {
        boolean next = token.equals(tokens.peek());
        if (next) {
            tokens.remove();
        }
        return next;
    }
}
