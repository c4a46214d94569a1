package org.ontograph.cypher.runtime.flow;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.value.Value;

/**
 * A compiled plan.
 *
 * @param loops all its steps as nested loops, if each can be one
 */
public record Subplan(int argumentSlot, List<Operator> operators, @Nullable RowMatcher loops) {
    public Arguments arguments(List<Value[]> rows, Execution execution) {
        return new Arguments(rows, argumentSlot, execution, null);
    }

    public Arguments arguments(List<Value[]> rows, Arguments outer) {
        return new Arguments(rows, argumentSlot, outer.execution(), outer);
    }

    public Rows open(Arguments arguments) {
        return open(arguments.rows(), arguments);
    }

    public Rows open(Rows input, Arguments arguments) {
        Rows rows = input;
        for (Operator operator : operators) {
            rows = operator.open(rows, arguments);
        }
        return rows;
    }

    /** Its rows for these arguments. The memory that it held is given back at their end. */
    public Rows run(Arguments arguments) {
        return arguments.closing(open(arguments));
    }
}
