package org.ontograph.store.codec;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.util.Map;
import java.util.function.BiConsumer;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;

/** Writes values as jsonb text, such that jsonb finds two of them equal when Cypher does. NaN alone equals itself. */
public final class ValueEncoder {
    /** jsonb has no signed zero, but keeps every digit. */
    static final String NEGATIVE_ZERO = "0." + "0".repeat(33);

    /** Beyond every double, so that it sorts and reads back as infinity. */
    private static final String INFINITY = "1" + "0".repeat(309) + ".0";

    private ValueEncoder() {}

    /** A value as Cypher stores it: a long float list becomes its reference. */
    public static String encode(Value value) {
        double[] floats = FloatLists.storedApart(value);
        return encodeInline(floats == null ? value : new MapValue(FloatLists.reference(value, floats)));
    }

    /** Any value but an entity or a path, with every list in full. */
    public static String encodeInline(Value value) {
        StringBuilder json = new StringBuilder();
        append(json, value);
        return json.toString();
    }

    /** Properties as one object, with JSON's null for Cypher's. Each list that is stored apart is also handed over. */
    public static String encodeProperties(Map<String, Value> properties, BiConsumer<String, double[]> floatLists) {
        StringBuilder json = new StringBuilder("{");
        properties.forEach((key, value) -> {
            appendKey(json, key);
            double[] floats = FloatLists.storedApart(value);
            if (floats == null) {
                append(json, value);
            } else {
                appendObject(json, FloatLists.reference(value, floats));
                floatLists.accept(key, floats);
            }
        });
        return json.append('}').toString();
    }

    private static void append(StringBuilder json, Value value) {
        switch (value.kind()) {
            case NULL -> json.append("null");
            case BOOLEAN -> json.append(((BooleanValue) value).value());
            case INTEGER -> json.append(((IntegerValue) value).value());
            case FLOAT -> appendFloat(json, ((FloatValue) value).value());
            case STRING -> appendString(json, StoredText.escape(((StringValue) value).value()));
            case LIST -> appendList(json, (ListValue) value);
            case MAP -> appendObject(json, ((MapValue) value).entries());
            default -> appendObject(json, TaggedValues.tag(value));
        }
    }

    private static void appendFloat(StringBuilder json, double value) {
        double magnitude = Math.abs(value);
        if (Double.isNaN(value)) {
            appendObject(json, TaggedValues.NAN);
        } else if (Double.isInfinite(value)) {
            json.append(value < 0 ? "-" : "").append(INFINITY);
        } else if (Double.compare(value, -0.0) == 0) {
            json.append(NEGATIVE_ZERO);
        } else if (magnitude >= 0x1p53 && magnitude <= 0x1p63) {
            // Only every digit compares rightly with the integers here.
            json.append(new BigDecimal(value).toPlainString()).append(".0");
        } else {
            // Double.toString chooses other digits from Java 19 on.
            String digits = NumberOutput.toString(value, true);
            String plain = digits.indexOf('E') < 0 ? digits : new BigDecimal(digits).toPlainString();
            json.append(plain).append(plain.indexOf('.') < 0 ? ".0" : "");
        }
    }

    private static void appendList(StringBuilder json, ListValue list) {
        json.append('[');
        for (int i = 0; i < list.size(); i++) {
            append(i == 0 ? json : json.append(','), list.get(i));
        }
        json.append(']');
    }

    private static void appendObject(StringBuilder json, Map<String, Value> entries) {
        json.append('{');
        entries.forEach((key, value) -> {
            appendKey(json, key);
            append(json, value);
        });
        json.append('}');
    }

    private static void appendKey(StringBuilder json, String key) {
        if (json.charAt(json.length() - 1) != '{') {
            json.append(',');
        }
        appendString(json, key);
        json.append(':');
    }

    private static void appendString(StringBuilder json, String text) {
        json.append('"');
        JsonStringEncoder.getInstance().quoteAsString(text, json);
        json.append('"');
    }
}
