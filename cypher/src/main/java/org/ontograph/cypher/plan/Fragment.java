package org.ontograph.cypher.plan;

import java.util.List;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.graph.Cursor;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.Value;

/** What the store makes of some steps: it gives, for each input row, the rows that the steps would. */
public interface Fragment {
    /** Expressions that read no variable; they are evaluated once for a run. */
    List<Expression> constants();

    /** Expressions that are evaluated for each input row. */
    List<Expression> inputs();

    /** The variables that it binds. */
    List<String> outputs();

    /** Its text, for people who read a plan. */
    String text();

    /** Whether it gives exactly what the original steps would, with these constants. */
    boolean accepts(List<Value> constants, QueryContext context);

    /** Gives the outputs for each of the inputs, grouped in their order. */
    Cursor<Output> run(List<Value> constants, List<Value[]> inputs, QueryContext context);

    /** @param input the index of the input that the values are for */
    @SuppressWarnings("ArrayRecordComponent")
    record Output(int input, Value[] values) {}
}
