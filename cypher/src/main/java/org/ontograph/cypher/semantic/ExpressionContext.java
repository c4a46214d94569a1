package org.ontograph.cypher.semantic;

import org.jspecify.annotations.Nullable;

/**
 * Where an expression stands: what it can see, and whether it may aggregate.
 *
 * @param projected the items that it may repeat, in an ORDER BY or in the WHERE of a WITH
 */
record ExpressionContext(Scope scope, Aggregation aggregation, @Nullable ProjectedItems projected) {
    enum Aggregation {
        ALLOWED,
        MISPLACED,
        IN_AGGREGATE,
        IN_LOOP
    }

    static ExpressionContext in(Scope scope) {
        return new ExpressionContext(scope, Aggregation.MISPLACED, null);
    }

    ExpressionContext insideAggregate() {
        return new ExpressionContext(scope, Aggregation.IN_AGGREGATE, projected);
    }

    /** The body of a comprehension, a quantifier or a reduce, with one more variable. */
    ExpressionContext looping(String variable, StaticType type) {
        Scope inner = scope.inner();
        inner.declare(variable, type);
        return new ExpressionContext(
                inner, Aggregation.IN_LOOP, projected == null ? null : projected.without(variable));
    }
}
