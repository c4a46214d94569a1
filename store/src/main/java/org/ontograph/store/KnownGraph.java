package org.ontograph.store;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.store.cache.ChangeFeed;
import org.ontograph.store.cache.GraphCache;
import org.ontograph.store.cache.Image;
import org.ontograph.store.catalog.CatalogLoader;
import org.ontograph.store.catalog.GraphCatalog;
import org.ontograph.store.catalog.GrowthWatch;
import org.ontograph.store.catalog.Tables;
import org.ontograph.store.sql.Sql;
import org.ontograph.store.sql.SqlText;
import org.ontograph.store.write.IdBlock;

/** What a connection remembers of a graph between statements. */
final class KnownGraph {
    /** What may differ from one statement to the next. */
    @SuppressWarnings("ArrayRecordComponent")
    record Probe(
            long version,
            boolean rowSecurity,
            RoleLimits limits,
            Tuning tuning,
            String snapshot,
            byte @Nullable [] sighting) {}

    private final String probe;
    private final String probeWithSighting;
    private final ChangeFeed feed;
    private final GrowthWatch growth;
    private final Set<String> knownNames = new HashSet<>();
    private GraphCatalog catalog;
    private GraphCache cache;
    private IdBlock nodeIds;
    private IdBlock relationshipIds;

    KnownGraph(Sql sql, String name, Tables tables) {
        String fields = "SELECT version, row_security_active(" + SqlText.literal(tables.node())
                + "::regclass) OR row_security_active(" + SqlText.literal(tables.relationship())
                + "::regclass), timeout_ms::int8, max_rows::int8, memory_mb::int8, read_only, " + Tuning.FIELDS
                + ", pg_current_snapshot()::text";
        String from = " FROM " + tables.qualify("state") + " LEFT JOIN ontograph.limits() ON true";
        feed = new ChangeFeed(tables);
        probe = fields + from;
        probeWithSighting = fields + ", " + feed.sighting() + from;
        growth = new GrowthWatch(tables);
        catalog = CatalogLoader.load(sql, name, tables, growth.estimates());
        cache = GraphCache.of(catalog, sql);
        nodeIds = new IdBlock(tables.qualify("node_id"));
        relationshipIds = new IdBlock(tables.qualify("relationship_id"));
    }

    /** The one statement that a session costs. Brings the catalog up to date. */
    Probe probe(Sql sql, @Nullable Image known) {
        Sql.RowReader<Probe> reader = row -> new Probe(
                row.getLong(1),
                row.getBoolean(2),
                new RoleLimits(row.getLong(3), row.getLong(4), row.getLong(5), row.getBoolean(6)),
                Tuning.of(row.getString(7), row.getString(8)),
                row.getString(9),
                known == null ? null : row.getBytes(10));
        Probe found =
                known == null ? sql.one(probe, reader) : sql.one(probeWithSighting, reader, ChangeFeed.since(known));
        if (found.version() != catalog.version()) {
            reload(sql);
        }
        return found;
    }

    /** The image that a statement which only reads can use, if there is one or it is time to load one. */
    @Nullable
    Image image(Probe found, @Nullable Image known, Sql sql, Guard guard) {
        GraphCache.Mode mode = found.tuning().cache();
        if (mode == GraphCache.Mode.OFF || found.rowSecurity()) {
            return null;
        }
        return known != null && found.sighting() != null
                ? cache.follow(known, found.sighting(), feed, sql, guard)
                : cache.load(mode, growth.tableBytes(), feed, sql, guard);
    }

    GraphCache cache() {
        return cache;
    }

    void reload(Sql sql) {
        GraphCatalog before = catalog;
        catalog = CatalogLoader.load(sql, before.name(), before.tables(), growth.estimates());
        knownNames.clear();
        if (!catalog.elementIds().graph().equals(before.elementIds().graph())) {
            // The graph was dropped and made again, with new sequences.
            cache = GraphCache.of(catalog, sql);
            nodeIds = new IdBlock(before.tables().qualify("node_id"));
            relationshipIds = new IdBlock(before.tables().qualify("relationship_id"));
        }
    }

    void watchGrowth(Sql sql) {
        if (growth.check(sql)) {
            catalog = catalog.withEstimates(growth.estimates());
        }
    }

    GraphCatalog catalog() {
        return catalog;
    }

    Set<String> knownNames() {
        return knownNames;
    }

    IdBlock nodeIds() {
        return nodeIds;
    }

    IdBlock relationshipIds() {
        return relationshipIds;
    }
}
