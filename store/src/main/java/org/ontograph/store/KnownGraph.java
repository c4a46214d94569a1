package org.ontograph.store;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.store.catalog.CatalogLoader;
import org.ontograph.store.catalog.GraphCatalog;
import org.ontograph.store.catalog.GrowthWatch;
import org.ontograph.store.catalog.Tables;
import org.ontograph.store.log.ChangeLog;
import org.ontograph.store.log.LogFollower;
import org.ontograph.store.log.Snapshot;
import org.ontograph.store.mapped.catalog.KnownMapping;
import org.ontograph.store.packed.CacheMode;
import org.ontograph.store.packed.PackedGraph;
import org.ontograph.store.packed.PackedGraphs;
import org.ontograph.store.packed.PackedView;
import org.ontograph.store.sql.Sql;
import org.ontograph.store.sql.SqlText;
import org.ontograph.store.statistics.Samples;
import org.ontograph.store.write.IdBlock;

/** What a connection remembers of a graph between statements. */
final class KnownGraph {
    /** What may differ from one statement to the next. */
    record Probe(
            long version,
            boolean rowSecurity,
            boolean readsAll,
            RoleLimits limits,
            Tuning tuning,
            Snapshot snapshot,
            String role) {
        /** Equal for statements that see the same, and have the same rights; null once the transaction has written. */
        @Nullable
        String moment() {
            return snapshot.ownXid() == 0 ? snapshot.text() + " " + role : null;
        }

        /** The packed graph has every row, so it serves only a role that may read them all. */
        boolean allowsPackedGraph() {
            return tuning.cache() != CacheMode.OFF && readsAll && !rowSecurity;
        }
    }

    /** The few parts of a smaller graph are built in passing. */
    private static final long LARGE_BYTES = 32 << 20;

    private final String probe;
    private final PackedGraphs packedGraphs;
    private final LogFollower<PackedGraph> follower;
    private final GrowthWatch growth;
    private final Set<String> knownNames = new HashSet<>();
    private GraphCatalog catalog;
    private Samples samples = new Samples();
    private @Nullable KnownMapping mapping;
    private IdBlock nodeIds;
    private IdBlock relationshipIds;

    KnownGraph(Sql sql, String name, Tables tables, PackedGraphs packedGraphs) {
        probe = "SELECT version, " + ofTables("row_security_active(%s)", " OR ", tables.node(), tables.relationship())
                + ", "
                + ofTables(
                        "has_table_privilege(%s, 'SELECT')",
                        " AND ", tables.node(), tables.relationship(), tables.floatList())
                + ", timeout_ms::int8, max_rows::int8, memory_mb::int8, read_only, " + Tuning.FIELDS + ", "
                + Snapshot.SQL + ", current_user::text FROM " + tables.qualify("state")
                + " LEFT JOIN ontograph.limits() ON true";
        this.packedGraphs = packedGraphs;
        follower = new LogFollower<>(new ChangeLog(tables), packedGraphs::open);
        growth = new GrowthWatch(tables);
        catalog = CatalogLoader.load(sql, name, tables);
        mapping = catalog.isMapped() ? new KnownMapping() : null;
        nodeIds = new IdBlock(tables.qualify("node_id"));
        relationshipIds = new IdBlock(tables.qualify("relationship_id"));
    }

    /** The one statement that a session costs. Brings the catalog up to date. */
    Probe probe(Sql sql) {
        follower.adoptLatest();
        Probe found = sql.one(
                probe,
                row -> new Probe(
                        row.getLong(1),
                        row.getBoolean(2),
                        row.getBoolean(3),
                        new RoleLimits(row.getLong(4), row.getLong(5), row.getLong(6), row.getBoolean(7)),
                        Tuning.of(row.getString(8), row.getString(9), row.getBoolean(10)),
                        new Snapshot(row.getString(11)),
                        row.getString(12)));
        if (found.version() != catalog.version()) {
            reload(sql);
        }
        return found;
    }

    /**
     * A statement's view of the packed graph; null if it has to read the tables.
     *
     * @param hasWritten whether the statement has written since its probe
     */
    @Nullable
    PackedView view(Probe found, boolean hasWritten, Sql sql, LongSupplier sqlNanos, Guard guard) {
        LogFollower.Position<PackedGraph> position;
        try {
            position = hasWritten ? follower.follow(sql) : follower.follow(found.snapshot(), sql);
        } catch (SecurityException e) {
            // A JVM that a restore started has no policy that lets it keep files.
            return null;
        }
        PackedView.Context context = new PackedView.Context(
                packedGraphs, follower, cacheMode(found), catalog.tables(), sql, sqlNanos, guard);
        PackedView view = position == null ? null : new PackedView(context, position);
        return view != null && view.isPromising() ? view : null;
    }

    void reload(Sql sql) {
        GraphCatalog before = catalog;
        catalog = CatalogLoader.load(sql, before.name(), before.tables());
        mapping = catalog.isMapped() ? new KnownMapping() : null;
        knownNames.clear();
        if (!catalog.elementIds().graph().equals(before.elementIds().graph())) {
            samples = new Samples();
        }
        // The graph may have been made again or restored, with sequences that would hand out the reserved ids anew.
        nodeIds = new IdBlock(before.tables().qualify("node_id"));
        relationshipIds = new IdBlock(before.tables().qualify("relationship_id"));
    }

    void watchGrowth(Sql sql) {
        if (growth.check(sql)) {
            samples = new Samples();
        }
    }

    /** Null for a stored graph. */
    @Nullable
    KnownMapping mapping() {
        return mapping;
    }

    Samples samples() {
        return samples;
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

    private CacheMode cacheMode(Probe found) {
        boolean leavesBuilding = found.tuning().hasUpkeep()
                && growth.bytes() > LARGE_BYTES
                && !found.snapshot().isOnStandby();
        return found.tuning().cache() == CacheMode.ON && leavesBuilding
                ? CacheMode.BACKGROUND
                : found.tuning().cache();
    }

    /** Null where the graph is a mapped one, as it may have become since it was last seen. */
    private static String ofTables(String test, String operator, String... tables) {
        return Arrays.stream(tables)
                .map(table -> test.replace("%s", "to_regclass(" + SqlText.literal(table) + ")"))
                .collect(Collectors.joining(operator));
    }
}
