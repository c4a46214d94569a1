package org.ontograph.store.write;

import org.ontograph.store.sql.Sql;
import org.ontograph.store.sql.SqlText;

/** Ids that a connection took from a sequence and has not used yet. Each block is twice the one before. */
public final class IdBlock {
    private static final int FIRST_SIZE = 16;
    private static final int MAX_SIZE = 2048;

    private final String sequence;
    private long[] ids = {};
    private int used;

    public IdBlock(String sequence) {
        this.sequence = sequence;
    }

    public long next(Sql sql) {
        if (used == ids.length) {
            ids = sql.longs(
                    "SELECT nextval(" + SqlText.literal(sequence) + ") FROM generate_series(1, ?::int4)",
                    Math.min(MAX_SIZE, Math.max(FIRST_SIZE, 2 * ids.length)));
            used = 0;
        }
        return ids[used++];
    }
}
