package org.ontograph.store.mapped.read;

import static java.util.Objects.requireNonNull;

import com.carrotsearch.hppc.IntArrayList;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ontograph.store.mapped.catalog.ElementTable;
import org.ontograph.store.mapped.catalog.Endpoint;
import org.ontograph.store.mapped.sql.ElementKey;
import org.ontograph.store.mapped.sql.Joins;
import org.ontograph.store.mapped.sql.RecordReader;
import org.ontograph.store.mapped.sql.Row;
import org.ontograph.store.mapped.sql.TypedSql;

/** All the relationships of one edge table, as adjacency arrays in both directions. It never changes, so threads share it. */
final class PackedEdges {
    private static final int BYTES_PER_NODE = 160;
    private static final int BYTES_PER_RELATIONSHIP = 32;
    private static final int BYTES_PER_KEY = 96;
    private static final int FIRST_PAGE = 1 << 17;

    /** Takes a relationship of the node at some place in a list. */
    @FunctionalInterface
    interface StepConsumer {
        void accept(int start, ElementKey relationship, ElementKey far);
    }

    /** For each node, the places of its relationships at one end, from {@code first[node]} to {@code first[node + 1]}. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Adjacency(int[] first, int[] relationships, int[] farNodes) {}

    private final ElementTable table;

    /** Null if the keys have to be kept. */
    private final @Nullable KeyOfEnds keyOfEnds;

    private final NodeNumbering nodes = new NodeNumbering();
    private final List<ElementKey> keys = new ArrayList<>();
    private final Map<Endpoint.Side, Adjacency> adjacencies = new EnumMap<>(Endpoint.Side.class);

    private PackedEdges(ElementTable table) {
        this.table = table;
        keyOfEnds = KeyOfEnds.of(table).orElse(null);
    }

    /** Empty if it takes more than so many bytes. */
    static Optional<PackedEdges> load(ReadScope scope, ElementTable table, long mostBytes) {
        PackedEdges edges = new PackedEdges(table);
        IntArrayList sources = new IntArrayList();
        IntArrayList targets = new IntArrayList();
        ElementKey last = null;
        int pageSize = FIRST_PAGE;
        boolean hasMore = true;
        while (hasMore) {
            int before = sources.size();
            TableScan.Page page = TableScan.page(table, last, pageSize, PackedEdges::fields, scope.sql());
            pageSize = page.limit();
            RecordReader records = page.records();
            while (records.next()) {
                last = requireNonNull(records.key(table));
                if (edges.keyOfEnds == null) {
                    edges.keys.add(last);
                }
                sources.add(edges.read(records, Endpoint.Side.SOURCE, scope.ids()));
                targets.add(edges.read(records, Endpoint.Side.TARGET, scope.ids()));
            }
            long bytes = (long) BYTES_PER_NODE * edges.nodes.size()
                    + (long) BYTES_PER_RELATIONSHIP * sources.size()
                    + (long) BYTES_PER_KEY * edges.keys.size();
            if (bytes > mostBytes || edges.nodes.isAmbiguous()) {
                return Optional.empty();
            }
            hasMore = sources.size() - before == pageSize;
        }
        edges.adjacencies.put(Endpoint.Side.SOURCE, edges.adjacency(sources, targets));
        edges.adjacencies.put(Endpoint.Side.TARGET, edges.adjacency(targets, sources));
        return Optional.of(edges);
    }

    static List<String> fields(Joins joins, Row row) {
        return Stream.of(row, joins.end(row, Endpoint.Side.SOURCE), joins.end(row, Endpoint.Side.TARGET))
                .flatMap(each -> TypedSql.keyFields(each).stream())
                .toList();
    }

    NodeNumbering nodes() {
        return nodes;
    }

    /** Adds each node that is one step from any of some nodes. It stops as soon as every node is there. */
    void addNeighbours(int[] starts, Endpoint.Side near, VisitedNodes visited) {
        Adjacency adjacency = requireNonNull(adjacencies.get(near));
        int[] first = adjacency.first();
        for (int i = 0; i < starts.length && !visited.hasAll(); i++) {
            visited.addAll(adjacency.farNodes(), first[starts[i]], first[starts[i] + 1]);
        }
    }

    long degree(ElementKey start, Endpoint.Side near, boolean skipsLoops, KeyedIds ids) {
        return places(ids.numberIn(nodes, start), near, skipsLoops).count();
    }

    /** @param isWanted tests the node at the far end */
    void forEachStep(
            List<ElementKey> starts,
            Endpoint.Side near,
            boolean skipsLoops,
            Predicate<ElementKey> isWanted,
            KeyedIds ids,
            StepConsumer found) {
        Adjacency adjacency = requireNonNull(adjacencies.get(near));
        for (int i = 0; i < starts.size(); i++) {
            int start = i;
            ElementKey from = starts.get(start);
            places(ids.numberIn(nodes, from), near, skipsLoops).forEach(at -> {
                ElementKey far = nodes.key(adjacency.farNodes()[at]);
                if (isWanted.test(far)) {
                    ElementKey key = keyOfEnds == null
                            ? keys.get(adjacency.relationships()[at])
                            : near == Endpoint.Side.SOURCE
                                    ? keyOfEnds.between(from, far)
                                    : keyOfEnds.between(far, from);
                    found.accept(start, key, far);
                }
            });
        }
    }

    /** Where a node's relationships are in the adjacency of one end. */
    private IntStream places(int node, Endpoint.Side near, boolean skipsLoops) {
        Adjacency adjacency = requireNonNull(adjacencies.get(near));
        return node == NodeNumbering.ABSENT
                ? IntStream.empty()
                : IntStream.range(adjacency.first()[node], adjacency.first()[node + 1])
                        .filter(at -> !skipsLoops || adjacency.farNodes()[at] != node);
    }

    private int read(RecordReader record, Endpoint.Side side, KeyedIds ids) {
        ElementKey key = requireNonNull(record.key(table.end(side).vertex()));
        return nodes.add(key, ids.preferredId(key));
    }

    private Adjacency adjacency(IntArrayList near, IntArrayList far) {
        int[] first = new int[nodes.size() + 1];
        for (int i = 0; i < near.size(); i++) {
            first[near.get(i) + 1]++;
        }
        for (int node = 1; node < first.length; node++) {
            first[node] += first[node - 1];
        }
        int[] next = first.clone();
        Adjacency adjacency = new Adjacency(first, new int[keys.size()], new int[near.size()]);
        for (int i = 0; i < near.size(); i++) {
            int at = next[near.get(i)]++;
            adjacency.farNodes()[at] = far.get(i);
            if (!keys.isEmpty()) {
                adjacency.relationships()[at] = i;
            }
        }
        return adjacency;
    }
}
