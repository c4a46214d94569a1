package org.ontograph.cypher.plan;

import java.util.List;
import java.util.Optional;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.Value;

/**
 * What the store makes of some steps: it gives, for each input row, the rows that the steps would. It may decline when it
 * meets a value for which it is not sure of that, or more rows than it can hold.
 */
public interface Fragment {
    /** Expressions that read no variable. */
    List<Expression> constants();

    /** Expressions that are evaluated for each input row. */
    List<Expression> inputs();

    /** The variables that it binds. */
    List<String> outputs();

    /** Its text, for people who read a plan. */
    String text();

    /** The outputs for all the inputs, grouped in their order; empty if it declines. */
    Optional<List<Output>> run(List<Value> constants, List<Value[]> inputs, QueryContext context);

    /** @param input the index of the input that the values are for */
    @SuppressWarnings("ArrayRecordComponent")
    record Output(int input, Value[] values) {}
}
