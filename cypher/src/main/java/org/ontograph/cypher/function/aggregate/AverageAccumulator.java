package org.ontograph.cypher.function.aggregate;

import static org.ontograph.cypher.value.NullValue.NULL;

import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.routine.CypherFunction;
import org.ontograph.cypher.value.DurationValue;
import org.ontograph.cypher.value.Durations;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.Types;
import org.ontograph.cypher.value.Value;

/** A running mean, which cannot overflow and rounds as Neo4j's does. */
final class AverageAccumulator implements CypherFunction.Accumulator {
    private long count;
    private double mean;
    private @Nullable DurationValue total;

    @Override
    public void add(Value[] arguments) {
        Value value = arguments[0];
        if (value instanceof DurationValue duration && (total != null || count == 0)) {
            total = total == null ? duration : Durations.add(total, duration);
        } else if (total == null) {
            double next = AggregateFunction.number(value).asDouble();
            mean += Double.isInfinite(mean) ? next : (next - mean) / (double) (count + 1);
        } else {
            throw Types.mismatch("a duration to aggregate", value);
        }
        count++;
    }

    @Override
    public Value result() {
        if (total != null) {
            return Durations.divide(total, (double) count);
        }
        return count == 0 ? NULL : new FloatValue(mean);
    }
}
