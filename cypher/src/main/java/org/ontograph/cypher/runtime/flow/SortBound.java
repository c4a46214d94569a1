package org.ontograph.cypher.runtime.flow;

import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.value.Value;

/** What a sort before a LIMIT tells the steps that feed it: rows whose first key sorts after this one are not wanted. */
public final class SortBound {
    private @Nullable Value key;

    /** Null while every row is wanted. */
    public @Nullable Value key() {
        return key;
    }

    public void set(@Nullable Value last) {
        key = last;
    }
}
