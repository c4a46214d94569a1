package org.ontograph.cypher.runtime.flow;

import java.util.function.Supplier;

/**
 * The rows of work that is done a transaction at a time. The statement drives the steps and commits between them; where
 * it cannot, inside a subquery, they run without commits when the rows are read.
 */
public final class TransactionalRows {
    private TransactionalRows() {}

    /** @param output gives the rows once the stage has ended */
    public static Rows rows(Execution.Stage stage, Supplier<Rows> output, Execution execution) {
        execution.stages().add(stage);
        return Rows.deferred(() -> {
            if (execution.stages().remove(stage)) {
                while (stage.step()) {
                    execution.graph().finish();
                }
            }
            return output.get();
        });
    }
}
