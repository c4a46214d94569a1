package org.ontograph.store.mapped.catalog;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ontograph.store.catalog.Tables;
import org.ontograph.store.sql.Sql;

/** For each table that {@code og_map_pack} watches, by its oid, what tells its rows at one moment from any others. */
public final class TableVersions {
    private final Tables graph;
    private @Nullable Map<Long, String> known;

    TableVersions(Tables graph) {
        this.graph = graph;
    }

    /** As they were when first asked for. */
    public Map<Long, String> get(Sql sql) {
        if (known == null) {
            known = read(sql);
        }
        return known;
    }

    /** As SQL sees them now. */
    public Map<Long, String> read(Sql sql) {
        List<Map.Entry<Long, String>> versions = sql.list(
                "SELECT relation::int8, version FROM ontograph.table_versions(?::text::name)",
                row -> Map.entry(row.getLong(1), row.getString(2)),
                graph.schema());
        return versions.stream().collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, (one, other) -> one));
    }
}
