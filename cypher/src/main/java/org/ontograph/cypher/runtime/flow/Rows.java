package org.ontograph.cypher.runtime.flow;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Cursor;
import org.ontograph.cypher.value.Value;

/**
 * A stream of rows. A row has a slot for every variable of the plan, which holds Java's null until it is bound. Whoever
 * takes a row owns it, and may fill its slots.
 */
@FunctionalInterface
public interface Rows extends Cursor<Value[]> {
    int BATCH = 1024;

    /** Tells that no more rows of this argument, or of those before it, are wanted. Some may still come. */
    default void skipThrough(int argument) {}

    /** Tells that as few as so many more rows may be enough, so that a search should not look far beyond them. */
    default void expectFew(long rows) {}

    /** Rows that pass on to their input what they are told. */
    abstract class Forwarding implements Rows {
        private final Rows input;

        protected Forwarding(Rows input) {
            this.input = input;
        }

        @Override
        public void skipThrough(int argument) {
            input.skipThrough(argument);
        }

        @Override
        public void expectFew(long rows) {
            input.expectFew(rows);
        }
    }

    static Rows of(List<Value[]> rows) {
        return new Rows() {
            private int position;

            @Override
            public List<Value[]> next() {
                int from = position;
                position = Math.min(rows.size(), from + BATCH);
                return from == 0 && position == rows.size() ? rows : rows.subList(from, position);
            }
        };
    }

    /** The rows of each stream in turn. */
    static Rows concat(List<Rows> streams) {
        return new Rows() {
            private int current;

            @Override
            public List<Value[]> next() {
                for (; current < streams.size(); current++) {
                    List<Value[]> batch = streams.get(current).next();
                    if (!batch.isEmpty()) {
                        return batch;
                    }
                }
                return List.of();
            }

            @Override
            public void skipThrough(int argument) {
                streams.forEach(rows -> rows.skipThrough(argument));
            }

            @Override
            public void expectFew(long rows) {
                streams.forEach(stream -> stream.expectFew(rows));
            }
        };
    }

    /** Rows that are made when the first are asked for. */
    static Rows deferred(Supplier<Rows> maker) {
        return new Rows() {
            private @Nullable Rows made;
            private long expected = Long.MAX_VALUE;

            @Override
            public List<Value[]> next() {
                if (made == null) {
                    made = maker.get();
                    made.expectFew(expected);
                }
                return made.next();
            }

            @Override
            public void expectFew(long rows) {
                expected = rows;
                if (made != null) {
                    made.expectFew(rows);
                }
            }
        };
    }

    /** Replaces each batch, by one that may be empty. */
    default Rows map(UnaryOperator<List<Value[]>> change) {
        Rows input = this;
        return new Forwarding(input) {
            @Override
            public List<Value[]> next() {
                for (List<Value[]> batch = input.next(); !batch.isEmpty(); batch = input.next()) {
                    List<Value[]> changed = change.apply(batch);
                    if (!changed.isEmpty()) {
                        return changed;
                    }
                }
                return List.of();
            }
        };
    }

    /** Acts on each batch as it passes. */
    default Rows peek(Consumer<List<Value[]>> action) {
        return map(batch -> {
            action.accept(batch);
            return batch;
        });
    }

    /** Replaces each batch by a stream. */
    default Rows flatMap(Function<List<Value[]>, Rows> expansion) {
        Rows input = this;
        return new Forwarding(input) {
            private Rows current = List::of;
            private long expected = Long.MAX_VALUE;

            @Override
            public List<Value[]> next() {
                List<Value[]> rows = current.next();
                while (rows.isEmpty()) {
                    List<Value[]> batch = input.next();
                    if (batch.isEmpty()) {
                        return batch;
                    }
                    current = expansion.apply(batch);
                    current.expectFew(expected);
                    rows = current.next();
                }
                return rows;
            }

            @Override
            public void expectFew(long rows) {
                expected = rows;
                super.expectFew(rows);
            }
        };
    }

    default Rows followedBy(Rows rest) {
        return concat(List.of(this, rest));
    }

    /** The same rows, with an action for when they have all been read. */
    default Rows atEnd(Runnable action) {
        return followedBy(deferred(() -> {
            action.run();
            return List::of;
        }));
    }

    /** Reads the stream for what that does, keeping nothing. */
    default void exhaust() {
        List<Value[]> batch = next();
        while (!batch.isEmpty()) {
            batch = next();
        }
    }
}
