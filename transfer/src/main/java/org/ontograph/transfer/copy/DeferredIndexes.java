package org.ontograph.transfer.copy;

import java.util.List;
import org.ontograph.store.StoredSession;
import org.ontograph.store.catalog.Tables;
import org.ontograph.store.sql.Sql;

/**
 * Builds a graph's indexes after its rows are in, which is several times faster than adding to them row by row. Only
 * for a graph that this transaction created: nobody else can be waiting for it, and it has no rule that needs them.
 */
public final class DeferredIndexes {
    private final Sql sql;
    private final List<Index> indexes;

    private record Index(String name, String definition) {}

    /** Drops the indexes. */
    public DeferredIndexes(StoredSession graph) {
        Tables tables = graph.catalog().tables();
        sql = graph.sql();
        indexes = sql.list(
                """
                SELECT indexrelid::regclass::text, pg_get_indexdef(indexrelid) FROM pg_index
                WHERE indrelid IN (?::regclass, ?::regclass) AND NOT indisunique""",
                row -> new Index(row.getString(1), row.getString(2)),
                tables.node(),
                tables.relationship());
        indexes.forEach(index -> sql.update("DROP INDEX " + index.name()));
    }

    public void build() {
        indexes.forEach(index -> sql.update(index.definition()));
    }
}
