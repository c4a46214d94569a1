package org.ontograph.store.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.temporal.ChronoField;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.NumberValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.TemporalValue;
import org.ontograph.cypher.value.Value;

/** Which values SQL compares with stored ones just as Cypher does. */
public final class Comparands {
    private Comparands() {}

    public static boolean isOrdered(Value value) {
        if (value instanceof TemporalValue temporal) {
            return !temporal.value().isSupported(ChronoField.YEAR)
                    || Math.abs(temporal.value().get(ChronoField.YEAR) - 5000) < 4999;
        }
        return isScalar(value);
    }

    /** Whether JSON has the value as it is. */
    public static boolean isScalar(Value value) {
        return value instanceof BooleanValue
                || (value instanceof StringValue && isWellFormed(value))
                || (value instanceof NumberValue number && !Double.isNaN(number.asDouble()));
    }

    /** Half a surrogate pair would be written as a question mark. */
    public static boolean isWellFormed(Value value) {
        return !(value instanceof StringValue string) || UTF_8.newEncoder().canEncode(string.value());
    }

    /** The lowest characters could match part of an escape; see {@link StoredText}. */
    public static boolean isPlain(StringValue string) {
        return isWellFormed(string) && string.value().chars().allMatch(character -> character > 3);
    }
}
