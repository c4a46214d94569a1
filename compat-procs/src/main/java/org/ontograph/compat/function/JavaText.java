package org.ontograph.compat.function;

import static org.ontograph.cypher.value.NullValue.NULL;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.function.declare.Invocation;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.Footprint;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.TemporalValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;

/** Values as APOC prints them, which is as Java's collections and times print themselves. */
public final class JavaText {
    private static final Pattern DIGITS =
            Pattern.compile("%[-#+ 0,(<]*(?:\\d+\\$[-#+ 0,(]*)?(\\d{0,10})(?:\\.(\\d{1,10}))?");

    private JavaText() {}

    static String of(Value value) {
        if (value instanceof TemporalValue time) {
            return time.value().toString();
        }
        if (value instanceof ListValue list) {
            return list.elements().stream().map(JavaText::of).collect(Collectors.joining(", ", "[", "]"));
        }
        if (value instanceof MapValue map) {
            return inHashOrder(map.entries()).entrySet().stream()
                    .map(entry -> entry.getKey() + "=" + of(entry.getValue()))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        return ValueText.toString(value);
    }

    /** The order in which APOC meets the entries of a map, which shows in the text that it writes. */
    public static Map<String, Value> inHashOrder(Map<String, Value> entries) {
        Map<String, Value> ordered = new HashMap<>();
        entries.forEach(ordered::put);
        return ordered;
    }

    /** {@link String#format}, once it is known that the widths in the template leave a text that fits. */
    static String format(String template, List<Value> values, Locale locale, Invocation call) {
        long widest = values.stream().mapToLong(Footprint::of).max().orElse(0);
        DIGITS.matcher(template)
                .results()
                .mapToLong(specifier -> widest + digits(specifier.group(1)) + digits(specifier.group(2)))
                .reduce(Math::addExact)
                .ifPresent(call::requireString);
        return String.format(
                locale, template, values.stream().map(JavaText::formattable).toArray());
    }

    private static long digits(@Nullable String number) {
        return number == null || number.isEmpty() ? 0 : Long.parseLong(number);
    }

    private static @Nullable Object formattable(Value value) {
        return switch (value.kind()) {
            case NULL -> null;
            case BOOLEAN -> ((BooleanValue) value).value();
            case INTEGER -> ((IntegerValue) value).value();
            case FLOAT -> ((FloatValue) value).value();
            default -> value instanceof TemporalValue time ? time.value() : of(value);
        };
    }
}
