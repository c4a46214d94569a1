package org.ontograph.cypher.runtime.match;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.ontograph.cypher.graph.Cursor;
import org.ontograph.cypher.graph.IdReader;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.Matches;
import org.ontograph.cypher.runtime.flow.RowMatcher;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.runtime.prefilter.Prefilter;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.Value;

/** An access whose entities pass a prefilter, when it is one of several nested loops. */
public record PrefilteredAccess(EntityAccess access, Prefilter prefilter) implements RowMatcher {
    @Override
    public Rows open(Rows input, Arguments arguments) {
        return access.open(input, arguments);
    }

    @Override
    public Function<Value[], Matches> matcher(Execution execution) {
        IdReader reader = prefilter.isEmpty() ? null : execution.idReader().orElse(null);
        if (reader == null) {
            return access.matcher(execution);
        }
        Prefilter.Selection selection = prefilter.open(reader, execution);
        return row -> new Survivors(access.entities(row, execution), selection, row, access.slot());
    }

    private static final class Survivors implements Matches {
        private final Cursor<? extends EntityValue> cursor;
        private final Prefilter.Selection selection;
        private final Value[] row;
        private final int slot;
        private List<? extends EntityValue> batch = List.of();

        Survivors(Cursor<? extends EntityValue> cursor, Prefilter.Selection selection, Value[] row, int slot) {
            this.cursor = cursor;
            this.selection = selection;
            this.row = row;
            this.slot = slot;
            selection.clear();
        }

        @Override
        public boolean next() {
            while (!selection.hasNext()) {
                batch = cursor.next();
                if (batch.isEmpty()) {
                    return false;
                }
                long[] ids = new long[batch.size()];
                Arrays.setAll(ids, i -> batch.get(i).id());
                selection.select(row, ids.length, entity -> ids);
            }
            row[slot] = batch.get(selection.next());
            return true;
        }

        @Override
        public boolean isPrefiltered() {
            return selection.isDecided();
        }
    }
}
