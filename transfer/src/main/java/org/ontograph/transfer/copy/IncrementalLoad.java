package org.ontograph.transfer.copy;

import java.sql.Connection;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.store.catalog.Tables;
import org.ontograph.store.sql.Sql;
import org.ontograph.store.write.IdBlock;

/** Adds to a graph that exists, as any writer does: its triggers hold the rows to its rules. */
final class IncrementalLoad implements TableLoad {
    private final Connection connection;
    private final Sql sql;
    private final IdBlock nodeIds;
    private final IdBlock relationshipIds;

    IncrementalLoad(Connection connection, Sql sql, Tables tables) {
        this.connection = connection;
        this.sql = sql;
        nodeIds = new IdBlock(tables.qualify("node_id"));
        relationshipIds = new IdBlock(tables.qualify("relationship_id"));
    }

    @Override
    public long nextId(Entity entity) {
        return (entity == Entity.NODE ? nodeIds : relationshipIds).next(sql);
    }

    /** COPY refuses a table with row-level security, which the float lists have for every role but their owner. */
    @Override
    public void copy(CopyRows rows) {
        if (sql.one("SELECT row_security_active(?::text)", row -> row.getBoolean(1), rows.table())) {
            String columns = rows.columnList();
            sql.update("CREATE TEMPORARY TABLE import_batch AS SELECT %s FROM %s WITH NO DATA"
                    .formatted(columns, rows.table()));
            rows.copyInto("pg_temp.import_batch", connection, false);
            sql.update("INSERT INTO %s (%s) TABLE pg_temp.import_batch".formatted(rows.table(), columns));
            sql.update("DROP TABLE pg_temp.import_batch");
        } else {
            rows.copyInto(rows.table(), connection, false);
        }
    }

    @Override
    public void finish(UsedTokens used) {}

    @Override
    public void close() {}
}
