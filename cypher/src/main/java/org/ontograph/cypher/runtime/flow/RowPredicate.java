package org.ontograph.cypher.runtime.flow;

import org.ontograph.cypher.value.Value;

/** Keeps or drops one row, and may fill some of its slots. */
@FunctionalInterface
public interface RowPredicate {
    boolean keeps(Value[] row, Execution execution);
}
