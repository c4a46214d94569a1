package org.ontograph.store;

import java.util.HashSet;
import java.util.Set;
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
    record Probe(long version, boolean rowSecurity, RoleLimits limits) {}

    private final String probe;
    private final GrowthWatch growth;
    private final Set<String> knownNames = new HashSet<>();
    private GraphCatalog catalog;
    private IdBlock nodeIds;
    private IdBlock relationshipIds;

    KnownGraph(Sql sql, String name, Tables tables) {
        probe = "SELECT version, row_security_active(" + SqlText.literal(tables.node())
                + "::regclass) OR row_security_active(" + SqlText.literal(tables.relationship())
                + "::regclass), timeout_ms::int8, max_rows::int8, memory_mb::int8, read_only FROM "
                + tables.qualify("state") + " LEFT JOIN ontograph.limits() ON true";
        growth = new GrowthWatch(tables);
        catalog = CatalogLoader.load(sql, name, tables, growth.estimates());
        nodeIds = new IdBlock(tables.qualify("node_id"));
        relationshipIds = new IdBlock(tables.qualify("relationship_id"));
    }

    /** The one statement that a session costs. Brings the catalog up to date. */
    Probe probe(Sql sql) {
        Probe found = sql.one(
                probe,
                row -> new Probe(
                        row.getLong(1),
                        row.getBoolean(2),
                        new RoleLimits(row.getLong(3), row.getLong(4), row.getLong(5), row.getBoolean(6))));
        if (found.version() != catalog.version()) {
            reload(sql);
        }
        return found;
    }

    void reload(Sql sql) {
        GraphCatalog before = catalog;
        catalog = CatalogLoader.load(sql, before.name(), before.tables(), growth.estimates());
        knownNames.clear();
        if (!catalog.elementIds().ofNode(0).equals(before.elementIds().ofNode(0))) {
            // The graph was dropped and made again, with new sequences.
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

    GrowthWatch growth() {
        return growth;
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
