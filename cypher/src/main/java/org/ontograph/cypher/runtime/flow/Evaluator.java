package org.ontograph.cypher.runtime.flow;

import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;

/** A compiled expression. */
@FunctionalInterface
public interface Evaluator {
    Value evaluate(Value[] row, Execution execution);

    /** Whether the value is true, as WHERE asks. */
    default boolean holds(Value[] row, Execution execution) {
        return truth(evaluate(row, execution)) == BooleanValue.TRUE;
    }

    /** A value as a boolean or null. A list counts as true unless it is empty. */
    static Value truth(Value value) {
        if (value instanceof BooleanValue || value == NullValue.NULL) {
            return value;
        }
        if (value instanceof ListValue list) {
            return BooleanValue.of(list.size() > 0);
        }
        throw Status.TYPE_ERROR.exception("Don't know how to treat that as a predicate: " + ValueText.brief(value));
    }

    static Value read(Value[] row, int slot) {
        Value value = row[slot];
        return value == null ? NullValue.NULL : value;
    }

    static Value[] evaluateAll(Evaluator[] evaluators, Value[] row, Execution execution) {
        Value[] values = new Value[evaluators.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = evaluators[i].evaluate(row, execution);
        }
        return values;
    }
}
