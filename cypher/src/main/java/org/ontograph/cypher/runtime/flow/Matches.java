package org.ontograph.cypher.runtime.flow;

import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.ontograph.cypher.graph.Cursor;
import org.ontograph.cypher.value.Value;

/** What one row is multiplied into. Each match is written into that row in turn. */
@FunctionalInterface
public interface Matches {
    Matches NONE = () -> false;

    /** Writes the next match into the row; false when there is none, and from then on. */
    boolean next();

    /** Whether the last match is known to pass all but the {@link RowTest#residual} of the tests that follow. */
    default boolean isPrefiltered() {
        return false;
    }

    static Matches of(List<? extends Value> values, Value[] row, int slot) {
        return each(values, value -> row[slot] = value);
    }

    static Matches first(Matches all) {
        Iterator<Matches> once = List.of(all).iterator();
        return () -> once.hasNext() && once.next().next();
    }

    static <T> Matches each(List<T> items, Consumer<T> bind) {
        return each(items.iterator(), bind);
    }

    static <T> Matches each(Iterator<T> iterator, Consumer<T> bind) {
        return () -> {
            if (!iterator.hasNext()) {
                return false;
            }
            bind.accept(iterator.next());
            return true;
        };
    }

    static Matches of(Cursor<? extends Value> cursor, Value[] row, int slot) {
        return new Matches() {
            private List<? extends Value> batch = List.of();
            private int position;

            @Override
            public boolean next() {
                if (position == batch.size()) {
                    batch = cursor.next();
                    position = 0;
                    if (batch.isEmpty()) {
                        return false;
                    }
                }
                row[slot] = batch.get(position++);
                return true;
            }
        };
    }
}
