package org.ontograph.cypher.function.aggregate;

import java.util.ArrayList;
import java.util.List;
import org.ontograph.cypher.routine.CypherFunction;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.cypher.value.Footprint;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.Value;

/** Holds every value of a group, within the statement's memory. */
public final class CollectAccumulator implements CypherFunction.Accumulator {
    private final List<Value> values = new ArrayList<>();
    private final Guard guard;

    public CollectAccumulator(Guard guard) {
        this.guard = guard;
    }

    @Override
    public void add(Value[] arguments) {
        guard.reserve(Long.BYTES + Footprint.of(arguments[0]));
        values.add(arguments[0]);
    }

    @Override
    public ListValue result() {
        return new ListValue(values);
    }
}
