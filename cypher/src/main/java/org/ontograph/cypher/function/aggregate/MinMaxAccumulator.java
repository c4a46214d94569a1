package org.ontograph.cypher.function.aggregate;

import static org.ontograph.cypher.value.NullValue.NULL;

import org.ontograph.cypher.routine.CypherFunction;
import org.ontograph.cypher.value.Ordering;
import org.ontograph.cypher.value.Value;

/** The greatest value for the sign 1 and the least for -1; of equals, the first. */
final class MinMaxAccumulator implements CypherFunction.Accumulator {
    private final int sign;
    private Value best = NULL;

    MinMaxAccumulator(int sign) {
        this.sign = sign;
    }

    @Override
    public void add(Value[] arguments) {
        if (best.isNull() || Integer.signum(Ordering.compare(arguments[0], best)) == sign) {
            best = arguments[0];
        }
    }

    @Override
    public Value result() {
        return best;
    }
}
