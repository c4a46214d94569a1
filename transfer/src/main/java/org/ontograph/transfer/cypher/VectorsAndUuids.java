package org.ontograph.transfer.cypher;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ontograph.cypher.value.CoordinateType;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.UuidValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;
import org.ontograph.cypher.value.VectorValue;
import org.ontograph.transfer.TransferException;

/** Vectors and UUIDs. Bolt 5 has no form for them, so they travel as text. */
final class VectorsAndUuids {
    private static final Pattern VECTOR = Pattern.compile("vector\\(\\[(.*)], \\d+, (\\w+)\\)");
    private static final Value UNKNOWN_TYPE = new StringValue("UNKNOWN_TYPE");

    private VectorsAndUuids() {}

    static boolean occurIn(Value value) {
        if (value instanceof ListValue list) {
            return list.elements().stream().anyMatch(VectorsAndUuids::occurIn);
        } else if (value instanceof MapValue map) {
            return map.entries().values().stream().anyMatch(VectorsAndUuids::occurIn);
        }
        return value instanceof VectorValue || value instanceof UuidValue;
    }

    /** Whether the server has sent this in place of such a value, or of a list of them. */
    static boolean isPlaceholder(Value value) {
        return value instanceof ListValue list
                ? list.elements().stream().limit(1).anyMatch(VectorsAndUuids::isPlaceholder)
                : value instanceof MapValue map
                        && UNKNOWN_TYPE.equals(map.entries().get("reason"))
                        && map.entries().containsKey("originalType");
    }

    /** Reverses {@code toString}, for one value or for each of a list. */
    static Value parse(Value text) {
        if (text instanceof ListValue list) {
            return new ListValue(
                    list.elements().stream().map(VectorsAndUuids::parse).toList());
        }
        Matcher vector = VECTOR.matcher(ValueText.toString(text));
        if (!vector.matches()) {
            return UuidValue.parse(ValueText.toString(text));
        }
        CoordinateType type = CoordinateType.named(vector.group(2))
                .orElseThrow(() -> new TransferException("A vector of " + vector.group(2) + " cannot be imported"));
        return VectorValue.of(
                type,
                Pattern.compile(", ")
                        .splitAsStream(vector.group(1))
                        .<Value>map(number -> type.isInteger()
                                ? new IntegerValue(Long.parseLong(number))
                                : new FloatValue(
                                        type == CoordinateType.FLOAT32
                                                ? Float.parseFloat(number)
                                                : Double.parseDouble(number)))
                        .toList());
    }
}
