package org.ontograph.store.mapped.read;

import static java.util.Objects.requireNonNull;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongHashSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.store.mapped.catalog.ElementTable;
import org.ontograph.store.mapped.catalog.Endpoint;
import org.ontograph.store.mapped.sql.ElementKey;
import org.ontograph.store.mapped.sql.NumberedInput;
import org.ontograph.store.mapped.sql.RecordReader;
import org.ontograph.store.mapped.sql.Row;
import org.ontograph.store.mapped.sql.TypedSql;

/** Follows relationships from a batch of nodes: one statement for each edge table and direction that they can have. */
record Expansion(ReadScope scope, PackedTraversal packed, Direction direction, List<String> types) {
    /** The nodes of one table, each once. Where the caller asks for each given node, {@code places} tells where those are. */
    private record Starts(ElementTable table, List<ElementKey> keys, List<IntArrayList> places) {}

    /** The relationships of one edge table that leave or reach some nodes. */
    private record Hop(Starts starts, ElementTable edge, Endpoint.Side near, boolean skipsLoops) {
        ElementTable farTable() {
            return edge.end(near.opposite()).vertex();
        }
    }

    /** A query for a hop, whose joins have reached the far node. */
    private record Query(KeyLookup lookup, Row relationship, Row far) {}

    List<List<RelationshipValue>> relationships(List<NodeValue> nodes) {
        return relationships(nodes, far -> true);
    }

    /** At least those that lead to any of some other nodes. */
    List<List<RelationshipValue>> relationships(List<NodeValue> nodes, List<NodeValue> others) {
        return relationships(nodes, others.stream().map(Expansion::keyOf).collect(Collectors.toSet())::contains);
    }

    private List<List<RelationshipValue>> relationships(List<NodeValue> nodes, Predicate<ElementKey> isWanted) {
        List<List<RelationshipValue>> found = new ArrayList<>();
        nodes.forEach(node -> found.add(new ArrayList<>()));
        Handles handles = new Handles(scope);
        for (Hop hop : hops(nodes.stream().map(Expansion::keyOf).toList())) {
            forEachStep(hop, isWanted, (start, key, farKey) -> {
                MappedRelationship relationship = (MappedRelationship) handles.entity(hop.edge(), key);
                IntArrayList places = hop.starts().places().get(start);
                NodeValue near = nodes.get(places.get(0));
                NodeValue far = handles.node(hop.farTable(), farKey);
                boolean outgoing = hop.near() == Endpoint.Side.SOURCE;
                relationship.offerEnds(outgoing ? near : far, outgoing ? far : near);
                for (int i = 0; i < places.size(); i++) {
                    found.get(places.get(i)).add(relationship);
                }
            });
        }
        return found;
    }

    long[] degrees(List<NodeValue> nodes) {
        long[] degrees = new long[nodes.size()];
        for (Hop hop : hops(nodes.stream().map(Expansion::keyOf).toList())) {
            long[] counts = degrees(hop);
            for (int start = 0; start < counts.length; start++) {
                IntArrayList places = hop.starts().places().get(start);
                for (int i = 0; i < places.size(); i++) {
                    degrees[places.get(i)] += counts[start];
                }
            }
        }
        return degrees;
    }

    private long[] degrees(Hop hop) {
        List<ElementKey> keys = hop.starts().keys();
        PackedEdges edges = packed.edges(hop.edge());
        if (edges != null) {
            return keys.stream()
                    .mapToLong(key -> edges.degree(key, hop.near(), hop.skipsLoops(), scope.ids()))
                    .toArray();
        }
        long[] counts = new long[keys.size()];
        packed.charge(hop.edge(), () -> {
            RecordReader records =
                    query(hop, keys).lookup().run(List.of("count(*)"), " GROUP BY given.place", scope.sql());
            while (records.next()) {
                counts[NumberedInput.place(records)] = records.number();
            }
        });
        return counts;
    }

    long[] neighbours(long[] ids) {
        Map<Integer, List<ElementKey>> byTable = new TreeMap<>();
        List<ElementKey> keys = List.of();
        for (ElementKey key : scope.keysOf(Entity.NODE, ids)) {
            if (key != null) {
                if (keys.isEmpty() || keys.get(0).table() != key.table()) {
                    keys = byTable.computeIfAbsent(key.table(), table -> new ArrayList<>());
                }
                keys.add(key);
            }
        }
        LongArrayList found = new LongArrayList();
        List<Hop> hops = new ArrayList<>();
        byTable.forEach((table, starts) -> addHops(new Starts(vertexTable(table), starts, List.of()), hops));
        Map<PackedEdges, PackedSearch> searches = new HashMap<>();
        boolean readsTables = false;
        for (Hop hop : hops) {
            PackedEdges edges = packed.edges(hop.edge());
            if (edges != null) {
                found.add(searches.computeIfAbsent(edges, first -> new PackedSearch(edges, scope.ids()))
                        .from(hop.starts().keys(), false)
                        .step(List.of(hop.near())));
            } else {
                readsTables = true;
                packed.charge(
                        hop.edge(),
                        () -> KeyLookup.inHalves(hop.starts().keys(), some -> addNeighbours(hop, some, found)));
            }
        }
        if (!readsTables && searches.size() == 1) {
            return found.toArray();
        }
        // A node that two statements or tables give is there twice.
        LongHashSet seen = new LongHashSet(found.size());
        return Arrays.stream(found.buffer, 0, found.size()).filter(seen::add).toArray();
    }

    /** Present if all that can be reached from a node is in its own table, by one edge table that is packed. */
    Optional<Supplier<long[]>> levels(NodeValue start, boolean revisitsStart) {
        ElementKey key = keyOf(start);
        List<Hop> hops = hops(Collections.singletonList(key));
        if (key == null
                || hops.isEmpty()
                || !hops.stream()
                        .allMatch(hop -> hop.edge().equals(hops.get(0).edge())
                                && hop.farTable().id() == key.table())) {
            return Optional.empty();
        }
        List<Endpoint.Side> sides = hops.stream().map(Hop::near).toList();
        return Optional.ofNullable(packed.edges(hops.get(0).edge()))
                .map(edges -> new PackedSearch(edges, scope.ids()).from(List.of(key), !revisitsStart))
                .map(search -> () -> search.step(sides));
    }

    private void addNeighbours(Hop hop, List<ElementKey> keys, LongArrayList found) {
        Query query = query(new Hop(hop.starts(), hop.edge(), hop.near(), false), keys);
        RecordReader records = query.lookup().runDistinct(TypedSql.keyFields(query.far()), scope.sql());
        while (records.next()) {
            found.add(scope.ids().idOf(requireNonNull(records.key(hop.farTable()))));
        }
    }

    private void forEachStep(Hop hop, Predicate<ElementKey> isWanted, PackedEdges.StepConsumer found) {
        List<ElementKey> keys = hop.starts().keys();
        PackedEdges edges = packed.edges(hop.edge());
        if (edges != null) {
            edges.forEachStep(keys, hop.near(), hop.skipsLoops(), isWanted, scope.ids(), found);
            return;
        }
        List<Integer> starts = IntStream.range(0, keys.size()).boxed().toList();
        packed.charge(
                hop.edge(),
                () -> KeyLookup.inHalves(starts, some -> {
                    Query query = query(hop, some.stream().map(keys::get).toList());
                    List<String> fields = new ArrayList<>(TypedSql.keyFields(query.relationship()));
                    fields.addAll(TypedSql.keyFields(query.far()));
                    RecordReader records = query.lookup().run(fields, scope.sql());
                    while (records.next()) {
                        found.accept(
                                some.get(NumberedInput.place(records)),
                                requireNonNull(records.key(hop.edge())),
                                requireNonNull(records.key(hop.farTable())));
                    }
                }));
    }

    private static Query query(Hop hop, List<ElementKey> keys) {
        KeyLookup lookup = new KeyLookup(hop.starts().table(), keys);
        Row relationship = lookup.joins().follow(lookup.given(), hop.edge(), hop.near());
        Row far = lookup.joins().end(relationship, hop.near().opposite());
        if (hop.skipsLoops()) {
            lookup.joins().require("NOT " + far.isSameAs(lookup.given()));
        }
        return new Query(lookup, relationship, far);
    }

    private List<Hop> hops(List<? extends @Nullable ElementKey> keys) {
        Map<Integer, Starts> byTable = new TreeMap<>();
        Map<ElementKey, IntArrayList> places = new HashMap<>();
        for (int i = 0; i < keys.size(); i++) {
            ElementKey key = keys.get(i);
            if (key != null) {
                places.computeIfAbsent(key, first -> addStart(first, byTable)).add(i);
            }
        }
        List<Hop> hops = new ArrayList<>();
        byTable.values().forEach(starts -> addHops(starts, hops));
        return hops;
    }

    private void addHops(Starts starts, List<Hop> hops) {
        for (Endpoint.Side near : Endpoint.Side.near(direction)) {
            for (ElementTable edge : scope.mapping().edgesAt(starts.table(), near, types)) {
                hops.add(new Hop(starts, edge, near, edge.meetsLoopsAgain(direction, near)));
            }
        }
    }

    private ElementTable vertexTable(int id) {
        return scope.mapping().withId(Entity.NODE, id).orElseThrow();
    }

    private IntArrayList addStart(ElementKey key, Map<Integer, Starts> byTable) {
        Starts starts = byTable.computeIfAbsent(
                key.table(), id -> new Starts(vertexTable(id), new ArrayList<>(), new ArrayList<>()));
        IntArrayList places = new IntArrayList(1);
        starts.keys().add(key);
        starts.places().add(places);
        return places;
    }

    /** Null for a virtual node. */
    private static @Nullable ElementKey keyOf(NodeValue node) {
        return node instanceof MappedNode mapped ? mapped.key() : null;
    }
}
