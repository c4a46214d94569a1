package org.ontograph.cypher.runtime.match;

import java.util.function.Function;
import org.ontograph.cypher.graph.Cursor;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.Matches;
import org.ontograph.cypher.runtime.flow.RowMatcher;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.Value;

/** Binds one variable to each of many entities, which it reads a batch at a time. */
public interface EntityAccess extends RowMatcher {
    int slot();

    Cursor<? extends EntityValue> entities(Value[] row, Execution execution);

    @Override
    default Function<Value[], Matches> matcher(Execution execution) {
        return row -> Matches.of(entities(row, execution), row, slot());
    }
}
