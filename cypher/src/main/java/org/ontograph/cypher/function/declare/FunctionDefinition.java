package org.ontograph.cypher.function.declare;

import java.util.List;
import org.ontograph.cypher.routine.CypherFunction;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.Value;

/** A function's declaration with its body, which is of one of three kinds. */
public interface FunctionDefinition {
    FunctionDeclaration declaration();

    /** False when two calls with equal arguments in one statement may differ. */
    default boolean deterministic() {
        return true;
    }

    interface OfScalar extends FunctionDefinition {
        Value apply(Invocation call);

        /** Whether its result takes no memory of its own, however long it is. */
        default boolean givesView() {
            return false;
        }
    }

    /** Reads the graph once for many calls, and gives a result for each. */
    interface OfBatch extends FunctionDefinition {
        List<Value> applyAll(List<Invocation> calls);
    }

    interface OfAggregate extends FunctionDefinition {
        CypherFunction.Accumulator start(QueryContext context);
    }
}
