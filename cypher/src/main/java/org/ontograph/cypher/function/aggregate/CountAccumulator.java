package org.ontograph.cypher.function.aggregate;

import org.ontograph.cypher.routine.CypherFunction;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.Value;

/** The state of {@code count()}. */
final class CountAccumulator implements CypherFunction.Accumulator {
    private long count;

    @Override
    public void add(Value[] arguments) {
        count++;
    }

    @Override
    public Value result() {
        return new IntegerValue(count);
    }
}
