package org.ontograph.cypher.runtime.flow;

/**
 * The rows of work that is done a transaction at a time. The statement drives the steps and commits between them; where
 * it cannot, inside a subquery, they run without commits when the rows are read.
 */
public final class TransactionalRows {
    private TransactionalRows() {}

    /** @param output is filled by the stage */
    public static Rows rows(Execution.Stage stage, RowBuffer output, Execution execution) {
        execution.stages().add(stage);
        return Rows.deferred(() -> {
            if (execution.stages().remove(stage)) {
                while (stage.step()) {
                    execution.graph().finish();
                }
            }
            return Rows.of(output.rows());
        });
    }
}
