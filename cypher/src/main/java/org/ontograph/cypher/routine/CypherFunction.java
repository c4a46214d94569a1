package org.ontograph.cypher.routine;

import java.util.List;
import org.ontograph.cypher.value.Value;

/** A function: one entry feeds the type checks, the evaluator, SHOW FUNCTIONS and the reference page. */
public record CypherFunction(
        String name,
        String category,
        String description,
        List<Signature> signatures,
        Body body,
        boolean deterministic) {
    /** A deterministic function: within one statement, equal arguments give an equal result. */
    public CypherFunction(String name, String category, String description, List<Signature> signatures, Body body) {
        this(name, category, description, signatures, body, true);
    }

    /** A body gets the arguments as written, followed by the defaults of those left out. */
    public sealed interface Body {}

    @FunctionalInterface
    public non-sealed interface Scalar extends Body {
        Value apply(Value[] arguments, QueryContext context);
    }

    /** A function that is costly to call, and so takes the arguments of many rows at once. */
    @FunctionalInterface
    public non-sealed interface Batched extends Body {
        List<Value> applyAll(List<Value[]> rows, QueryContext context);
    }

    @FunctionalInterface
    public non-sealed interface Aggregating extends Body {
        Accumulator start(QueryContext context);
    }

    /** The state of one group. Rows whose first argument is null never reach it; the array is reused. */
    public interface Accumulator {
        void add(Value[] arguments);

        Value result();
    }
}
