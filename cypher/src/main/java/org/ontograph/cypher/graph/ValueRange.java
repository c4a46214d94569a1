package org.ontograph.cypher.graph;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.Comparisons;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;

/** The values between two bounds, both included, or the strings with a prefix. A bound that is Java's null is open. */
public record ValueRange(@Nullable Value lower, @Nullable Value upper, @Nullable Value prefix) {
    public boolean contains(Value value) {
        return (lower == null || Comparisons.lessOrEqual(lower, value) == BooleanValue.TRUE)
                && (upper == null || Comparisons.lessOrEqual(value, upper) == BooleanValue.TRUE)
                && (prefix == null
                        || (prefix instanceof StringValue start
                                && value instanceof StringValue text
                                && text.value().startsWith(start.value())));
    }

    /** Whether a bound is Cypher's null, which nothing compares with. */
    public boolean isEmpty() {
        return lower == NullValue.NULL || upper == NullValue.NULL || prefix == NullValue.NULL;
    }

    /** The share of a sample that it contains; 0 if there is no sample. */
    public double shareOf(List<Value> sample) {
        int contained = 0;
        for (Value value : sample) {
            contained += contains(value) ? 1 : 0;
        }
        return (double) contained / Math.max(1, sample.size());
    }
}
