package org.ontograph.cypher.function.aggregate;

import static org.ontograph.cypher.value.NullValue.NULL;

import java.util.ArrayList;
import java.util.List;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.routine.CypherFunction;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.Footprint;
import org.ontograph.cypher.value.NumberValue;
import org.ontograph.cypher.value.Ordering;
import org.ontograph.cypher.value.Value;

/** The value at a percentile, which the first row of the group names. */
final class PercentileAccumulator implements CypherFunction.Accumulator {
    private final List<NumberValue> values = new ArrayList<>();
    private final boolean interpolates;
    private final Guard guard;
    private double percentile;

    PercentileAccumulator(boolean interpolates, Guard guard) {
        this.interpolates = interpolates;
        this.guard = guard;
    }

    @Override
    public void add(Value[] arguments) {
        if (values.isEmpty()) {
            percentile = AggregateFunction.number(arguments[1]).asDouble();
            if (!(percentile >= 0 && percentile <= 1)) {
                throw Status.ARGUMENT_ERROR.exception("Invalid input '" + percentile
                        + "' is not a valid argument, must be a number in the range 0.0 to 1.0");
            }
        }
        guard.reserve(Footprint.ELEMENT);
        values.add(AggregateFunction.number(arguments[0]));
    }

    @Override
    public Value result() {
        if (values.isEmpty()) {
            return NULL;
        }
        values.sort(Ordering::compare);
        if (!interpolates) {
            return values.get(Math.max(0, (int) Math.ceil(percentile * values.size()) - 1));
        }
        double position = percentile * (values.size() - 1);
        int below = (int) position;
        if (below == position) {
            return values.get(below);
        }
        return new FloatValue(values.get(below).asDouble() * (below + 1 - position)
                + values.get(below + 1).asDouble() * (position - below));
    }
}
