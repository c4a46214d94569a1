package org.ontograph.store.mapped.read;

import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ontograph.store.mapped.catalog.ElementTable;
import org.ontograph.store.mapped.catalog.Endpoint;
import org.ontograph.store.mapped.catalog.TableVersions;
import org.ontograph.store.mapped.sql.Joins;
import org.ontograph.store.packed.CacheMode;

/**
 * Tells one statement which edge tables it can follow in memory. A table is packed once reading it node by node has cost
 * about what packing it would, and serves for as long as the triggers of {@code og_map_pack} show no write.
 */
final class PackedTraversal {
    private static final long PACKING_NANOS_PER_ROW = 1000;
    private static final long MOST_BYTES = Runtime.getRuntime().maxMemory() / 8;
    private static final int MOST_TABLES = 256;

    private record TableId(UUID graph, int table) {}

    /** What this JVM has of one version of an edge table. The collector takes it back when the heap is short. */
    private static final class Entry {
        private final String version;
        private final AtomicLong spentNanos = new AtomicLong();
        private volatile SoftReference<@Nullable PackedEdges> edges = new SoftReference<>(null);
        private volatile boolean isTooLarge;

        Entry(String version) {
            this.version = version;
        }
    }

    private static final Map<TableId, Entry> ENTRIES = new ConcurrentHashMap<>();

    private final ReadScope scope;
    private final TableVersions versions;
    private final CacheMode mode;
    private final Map<ElementTable, Optional<Entry>> entries = new HashMap<>();

    PackedTraversal(ReadScope scope, TableVersions versions, CacheMode mode) {
        this.scope = scope;
        this.versions = versions;
        this.mode = scope.mapping().isWatched() ? mode : CacheMode.OFF;
    }

    /** Null if the table has to be read. */
    @Nullable
    PackedEdges edges(ElementTable edge) {
        Entry entry = entry(edge).orElse(null);
        if (entry == null) {
            return null;
        }
        PackedEdges edges = entry.edges.get();
        boolean pays = mode == CacheMode.EAGER || (double) entry.spentNanos.get() > edge.rows() * PACKING_NANOS_PER_ROW;
        if (edges == null && pays && !entry.isTooLarge) {
            entry.spentNanos.set(0);
            edges = PackedEdges.load(scope, edge, MOST_BYTES).orElse(null);
            entry.isTooLarge = edges == null;
            // Each page may have had a snapshot of its own.
            if (version(edge, versions.read(scope.sql())).equals(Optional.of(entry.version))) {
                entry.edges = new SoftReference<>(edges);
            } else {
                entries.put(edge, Optional.empty());
                return null;
            }
        }
        return edges;
    }

    /** Runs a read that {@link #edges} would have spared. */
    void charge(ElementTable edge, Runnable read) {
        long started = System.nanoTime();
        read.run();
        entry(edge).ifPresent(entry -> entry.spentNanos.addAndGet(System.nanoTime() - started));
    }

    private Optional<Entry> entry(ElementTable edge) {
        if (mode == CacheMode.OFF) {
            return Optional.empty();
        }
        Map<Long, String> seen = versions.get(scope.sql());
        return entries.computeIfAbsent(edge, first -> version(edge, seen).map(version -> {
            if (ENTRIES.size() > MOST_TABLES) {
                ENTRIES.clear();
            }
            return ENTRIES.compute(
                    new TableId(scope.graph(), edge.id()),
                    (id, known) -> known != null && known.version.equals(version) ? known : new Entry(version));
        }));
    }

    /** Empty if a policy hides any of the rows, or no trigger vouches for one of the tables that tell which there are. */
    private static Optional<String> version(ElementTable edge, Map<Long, String> versions) {
        Joins joins = new Joins();
        StringBuilder version =
                new StringBuilder(joins.select(String.join(", ", PackedEdges.fields(joins, joins.scan(edge)))));
        // Renaming an enum's value changes keys without a write.
        Stream.of(
                        edge,
                        edge.end(Endpoint.Side.SOURCE).vertex(),
                        edge.end(Endpoint.Side.TARGET).vertex())
                .forEach(table -> table.key()
                        .forEach(key -> version.append(table.column(key).type().enumLabels())));
        List<ElementTable> tables = new ArrayList<>(List.of(edge));
        Stream.of(Endpoint.Side.values())
                .filter(side -> !edge.implies(side))
                .forEach(side -> tables.add(edge.end(side).vertex()));
        for (ElementTable table : tables) {
            if (table.rowSecurity() || !versions.containsKey(table.relationId())) {
                return Optional.empty();
            }
            version.append(' ').append(versions.get(table.relationId()));
        }
        return Optional.of(version.toString());
    }
}
