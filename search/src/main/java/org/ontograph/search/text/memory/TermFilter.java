package org.ontograph.search.text.memory;

import org.apache.lucene.util.BytesRef;

/** Chooses the terms that an index in memory keeps. */
@FunctionalInterface
public interface TermFilter {
    TermFilter ALL = (field, term) -> true;

    boolean keeps(int field, BytesRef term);
}
