package org.ontograph.transfer.cypher;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ontograph.cypher.value.BytesValue;
import org.ontograph.cypher.value.DurationValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Names;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;

/** Cypher text that gives back exactly a name or a property's value, on one line. */
final class Literals {

    private Literals() {}

    static String name(String name) {
        return coded(Names.quotedIfNeeded(name));
    }

    static String of(Value value) {
        return switch (value.kind()) {
            case STRING -> coded(ValueText.literal(value));
            case LIST -> join(((ListValue) value).elements().stream().map(Literals::of), "[", "]");
            case MAP ->
                join(
                        ((MapValue) value)
                                .entries().entrySet().stream()
                                        .map(entry -> name(entry.getKey()) + ": " + of(entry.getValue())),
                        "{",
                        "}");
            case BYTES -> bytes((BytesValue) value);
            case DURATION -> duration((DurationValue) value);
            default -> ValueText.literal(value);
        };
    }

    /** Cypher has no literal for bytes, and this is the one function of Neo4j's or APOC's that makes any. */
    private static String bytes(BytesValue bytes) {
        Value text = new StringValue(new String(bytes.value(), StandardCharsets.ISO_8859_1));
        return "apoc.util.compress(" + of(text) + ", {compression: 'NONE', charset: 'ISO-8859-1'})";
    }

    private static String duration(DurationValue duration) {
        return "duration({months: %s, days: %s, seconds: %s, nanoseconds: %s})"
                .formatted(duration.months(), duration.days(), duration.seconds(), duration.nanos());
    }

    private static String join(Stream<String> parts, String open, String close) {
        return parts.collect(Collectors.joining(", ", open, close));
    }

    /** Writes as codes the characters that an editor, a shell or an encoder might change. */
    private static String coded(String text) {
        StringBuilder coded = new StringBuilder(text.length());
        text.codePoints().forEach(next -> {
            if (Character.isISOControl(next)
                    || next == '\u2028'
                    || next == '\u2029'
                    || Character.getType(next) == Character.SURROGATE) {
                coded.append("\\u").append(HexFormat.of().toHexDigits((char) next));
            } else {
                coded.appendCodePoint(next);
            }
        });
        return coded.toString();
    }
}
