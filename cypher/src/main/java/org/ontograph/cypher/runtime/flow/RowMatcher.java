package org.ontograph.cypher.runtime.flow;

import java.util.function.Function;
import org.ontograph.cypher.value.Value;

/** An operator that can also multiply one row at a time, in place, which is quicker when the graph is in memory. */
public interface RowMatcher extends Operator {
    /** Gives the matches of a row. They are read before it is asked about the next, so it may use one object for all. */
    Function<Value[], Matches> matcher(Execution execution);

    @Override
    default Rows open(Rows input, Arguments arguments) {
        return Fanout.perRow(input, arguments, matcher(arguments.execution()));
    }
}
