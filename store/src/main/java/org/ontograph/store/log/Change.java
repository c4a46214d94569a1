package org.ontograph.store.log;

import org.jspecify.annotations.Nullable;

/** The latest change at one offset of a segment. */
public sealed interface Change<C extends Change<C>> permits RowChange, LinkChange {
    int offset();

    /** How many entries the history had taken in with it. */
    long position();

    /** What stands at the offset once this comes after another. */
    C after(@Nullable C earlier);

    /** What is left of it without the changes up to a position. */
    @Nullable
    C since(long floor);
}
