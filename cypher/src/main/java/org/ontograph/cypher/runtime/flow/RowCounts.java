package org.ontograph.cypher.runtime.flow;

import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;

/** The numbers that say how many rows to take, as in LIMIT. No row has a say in them. */
public final class RowCounts {
    private RowCounts() {}

    public static long evaluate(String clause, Evaluator expression, int least, Arguments arguments) {
        Value value = expression.evaluate(arguments.newRow(0), arguments.execution());
        if (value instanceof IntegerValue count && count.value() >= least) {
            return count.value();
        }
        throw Status.ARGUMENT_ERROR.exception(clause + ": Invalid input. '" + ValueText.brief(value)
                + "' is not a valid value. Must be a " + (least == 0 ? "non-negative" : "positive") + " integer.");
    }
}
