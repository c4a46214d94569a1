package org.ontograph.cypher.runtime.flow;

/** An operator that gives at most one row for each, and can also do so for one row at a time. */
public record RowTest(Operator batched, RowPredicate predicate) implements Operator {
    @Override
    public Rows open(Rows input, Arguments arguments) {
        return batched.open(input, arguments);
    }
}
