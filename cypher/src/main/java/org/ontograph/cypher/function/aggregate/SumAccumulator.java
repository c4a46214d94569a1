package org.ontograph.cypher.function.aggregate;

import org.ontograph.cypher.routine.CypherFunction;
import org.ontograph.cypher.value.DurationValue;
import org.ontograph.cypher.value.Durations;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.Types;
import org.ontograph.cypher.value.Value;

/** A sum, which is an integer until it meets a float or overflows. */
final class SumAccumulator implements CypherFunction.Accumulator {
    private Value.Kind kind = Value.Kind.NULL;
    private long integer;
    private double real;
    private DurationValue duration = Durations.ZERO;

    @Override
    public void add(Value[] arguments) {
        Value value = arguments[0];
        if (kind != Value.Kind.NULL && (kind == Value.Kind.DURATION) != (value instanceof DurationValue)) {
            throw Types.mismatch(
                    kind == Value.Kind.DURATION ? "a duration to aggregate" : "a number to aggregate", value);
        }
        if (value instanceof DurationValue next) {
            kind = Value.Kind.DURATION;
            duration = Durations.add(duration, next);
        } else if (kind != Value.Kind.FLOAT && value instanceof IntegerValue next && fits(next.value())) {
            kind = Value.Kind.INTEGER;
            integer += next.value();
        } else {
            real = (kind == Value.Kind.FLOAT ? real : (double) integer)
                    + AggregateFunction.number(value).asDouble();
            kind = Value.Kind.FLOAT;
        }
    }

    private boolean fits(long addend) {
        return addend >= 0 ? integer <= Long.MAX_VALUE - addend : integer >= Long.MIN_VALUE - addend;
    }

    @Override
    public Value result() {
        return switch (kind) {
            case DURATION -> duration;
            case FLOAT -> new FloatValue(real);
            default -> new IntegerValue(integer);
        };
    }
}
