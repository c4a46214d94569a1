package org.ontograph.compat.write;

import static org.ontograph.cypher.value.CypherType.Simple.INTEGER;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.ontograph.compat.call.Rows;
import org.ontograph.cypher.ast.Command;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.routine.ProcedureBuilder;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.CypherType;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.GraphSession;
import org.ontograph.store.catalog.GraphCatalog;

/** The row that a refactoring gives for each entity: its id, and what it became or why it did not. */
final class RefactoringResult {
    private RefactoringResult() {}

    static ProcedureBuilder columns(ProcedureBuilder procedure, CypherType output) {
        return procedure.yields(INTEGER, "input").yields(output, "output").yields(STRING, "error");
    }

    static Value[] row(EntityValue input, EntityValue output) {
        return Rows.row(new IntegerValue(input.id()), output, NullValue.NULL);
    }

    /** Makes the output, or undoes that if it breaks a uniqueness constraint. Without one it takes no savepoint. */
    static Value[] attempt(EntityValue input, QueryContext context, Supplier<EntityValue> output) {
        GraphCatalog catalog = context.service(GraphSession.class).catalog();
        if (catalog.constraints().stream()
                .noneMatch(each ->
                        each.kind() == Command.ConstraintKind.UNIQUE || each.kind() == Command.ConstraintKind.KEY)) {
            return row(input, output.get());
        }
        List<EntityValue> made = new ArrayList<>();
        try {
            context.graph().atomically(() -> made.add(output.get()));
            return row(input, made.get(0));
        } catch (CypherException refusal) {
            if (refusal.status() != Status.CONSTRAINT_VALIDATION_FAILED) {
                throw refusal;
            }
            return failure(input, String.valueOf(refusal.getMessage()));
        }
    }

    static Value[] failure(EntityValue input, String error) {
        return Rows.row(new IntegerValue(input.id()), NullValue.NULL, new StringValue(error));
    }
}
