package org.ontograph.cypher.runtime.flow;

import org.jspecify.annotations.Nullable;

/**
 * An operator that gives at most one row for each, and can also do so for one row at a time.
 *
 * @param residual what is left to test of a match that {@link Matches#isPrefiltered}; null for nothing
 */
public record RowTest(Operator batched, RowPredicate predicate, @Nullable RowPredicate residual) implements Operator {
    public RowTest(Operator batched, RowPredicate predicate) {
        this(batched, predicate, predicate);
    }

    @Override
    public Rows open(Rows input, Arguments arguments) {
        return batched.open(input, arguments);
    }
}
