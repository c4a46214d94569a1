package org.ontograph.cypher.runtime;

import java.util.List;
import java.util.Queue;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.RowBuffer;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.value.Value;

/** One run of a plan. As with a {@link Result}, it is advanced until its writes are done, and then read. */
public final class Run implements AutoCloseable {
    private final Arguments arguments;
    private final Execution execution;
    private Rows rows;
    private boolean runsToEnd;

    /** @param runsToEnd whether the plan must run to its end before a row is given */
    Run(Rows rows, Arguments arguments, boolean runsToEnd) {
        this.rows = rows;
        this.arguments = arguments;
        this.execution = arguments.execution();
        this.runsToEnd = runsToEnd;
    }

    /** Works up to the next point where a commit belongs; false once every write is done. */
    public boolean advance() {
        Queue<Execution.Stage> stages = execution.stages();
        for (; !stages.isEmpty(); stages.remove()) {
            if (stages.element().step()) {
                execution.graph().finish();
                return true;
            }
        }
        if (runsToEnd) {
            runsToEnd = false;
            rows = Rows.of(new RowBuffer(arguments).addAll(rows).rows());
            execution.graph().finish();
        }
        return false;
    }

    public List<Value[]> nextRows() {
        return rows.next();
    }

    @Override
    public void close() {
        arguments.close();
        execution.close();
    }
}
