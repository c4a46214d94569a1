package org.ontograph.cypher.function.aggregate;

import static org.ontograph.cypher.value.NullValue.NULL;

import org.ontograph.cypher.routine.CypherFunction;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.Value;

/** A standard deviation, by Welford's method. */
public final class DeviationAccumulator implements CypherFunction.Accumulator {
    private final boolean ofSample;
    private long count;
    private double mean;
    private double squares;

    public DeviationAccumulator(boolean ofSample) {
        this.ofSample = ofSample;
    }

    @Override
    public void add(Value[] arguments) {
        double value = AggregateFunction.number(arguments[0]).asDouble();
        double distance = value - mean;
        count++;
        mean += distance / (double) count;
        squares += distance * (value - mean);
    }

    @Override
    public Value result() {
        if (count == 0) {
            return NULL;
        }
        return new FloatValue(count == 1 ? 0 : Math.sqrt(squares / (double) (ofSample ? count - 1 : count)));
    }
}
