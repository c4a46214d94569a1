package org.ontograph.transfer.copy;

import java.sql.Connection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.store.catalog.Tables;
import org.ontograph.store.sql.Sql;

/**
 * Fills a graph that this transaction created, so that nobody else can see it and it has no rule. Its indexes and
 * triggers are taken off meanwhile, and PostgreSQL stores one batch while the next is being read.
 */
final class InitialLoad implements TableLoad {
    private static final String ATTACHMENTS =
            """
            SELECT CASE WHEN c.oid IS NULL THEN 'DROP INDEX ' || indexrelid::regclass
                    ELSE format('ALTER TABLE %s DROP CONSTRAINT %I', indrelid::regclass, conname) END,
                concat_ws(';', pg_get_indexdef(indexrelid),
                    'ALTER TABLE ' || indrelid::regclass || ' ADD PRIMARY KEY USING INDEX ' || quote_ident(conname))
            FROM pg_index LEFT JOIN pg_constraint c ON (conindid, contype) = (indexrelid, 'p')
            WHERE indrelid IN (?::regclass, ?::regclass)""";

    private record Index(String removal, String definition) {}

    private final Connection connection;
    private final Sql sql;
    private final Tables tables;
    private final List<Index> indexes;
    private final ExecutorService sender = Executors.newSingleThreadExecutor();
    private final long[] nextIds = new long[Entity.values().length];
    private CompletableFuture<@Nullable Void> sending = CompletableFuture.completedFuture(null);

    InitialLoad(Connection connection, Sql sql, Tables tables) {
        this.connection = connection;
        this.sql = sql;
        this.tables = tables;
        indexes = sql.list(
                ATTACHMENTS,
                row -> new Index(row.getString(1), row.getString(2)),
                tables.node(),
                tables.relationship());
        indexes.forEach(index -> sql.update(index.removal()));
        sql.strings(
                        "SELECT format('DROP TRIGGER %I ON %s', tgname, tgrelid::regclass) FROM pg_trigger"
                                + " WHERE tgrelid IN (?::regclass, ?::regclass)",
                        tables.node(), tables.relationship())
                .forEach(sql::update);
    }

    @Override
    public long nextId(Entity entity) {
        return nextIds[entity.ordinal()]++;
    }

    @Override
    public void copy(CopyRows rows) {
        awaitSent();
        boolean isPartitioned = rows.table().equals(tables.floatList());
        sending = CompletableFuture.runAsync(() -> rows.copyInto(rows.table(), connection, !isPartitioned), sender);
    }

    /** Does at once what the triggers would have done for each batch. */
    @Override
    public void finish(UsedTokens used) {
        awaitSent();
        buildIndexes();
        sql.call("SELECT ontograph.define_routines(?::text::name)", tables.schema());
        used.names()
                .forEach((kind, names) -> sql.call(
                        "SELECT ontograph.add_tokens(?::text::name, ?, ?::text[])", tables.schema(), kind, names));
        for (Entity entity : Entity.values()) {
            String name = Tables.nameOf(entity);
            sql.call(
                    "SELECT setval(?::text::regclass, ?, false)",
                    tables.qualify(name + "_id"),
                    nextIds[entity.ordinal()]);
            if (used.hasNestedJson()) {
                sql.call("SELECT ontograph.add_keys(?::text::name, ?)", tables.schema(), name);
            }
            sql.update("ANALYZE " + tables.of(entity));
        }
    }

    @Override
    public void close() {
        sender.shutdown();
    }

    /** Short runs, which fit the processor's cache, are sorted faster than those that more memory would allow. */
    private void buildIndexes() {
        String setting = "SELECT set_config('maintenance_work_mem', ?, true)";
        String allowed = sql.strings("SHOW maintenance_work_mem").get(0);
        sql.call(setting, "96MB");
        indexes.forEach(index -> sql.update(index.definition()));
        sql.call(setting, allowed);
    }

    private void awaitSent() {
        try {
            sending.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof CypherException failure ? failure : e;
        }
    }
}
