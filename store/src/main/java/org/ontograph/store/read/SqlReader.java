package org.ontograph.store.read;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.ontograph.cypher.graph.Cursor;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.graph.GraphReader;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.catalog.Predicates;

/** Reads a graph from its tables. */
public final class SqlReader implements GraphReader {
    private final ReadScope scope;

    public SqlReader(ReadScope scope) {
        this.scope = scope;
    }

    @Override
    public Cursor<NodeValue> scanNodes(List<String> labels) {
        return new Scan<>(scope, RowDecoder.ofNodes(scope.entities()), labels);
    }

    @Override
    public Cursor<RelationshipValue> scanRelationships(List<String> types) {
        Deque<Cursor<RelationshipValue>> scans = new ArrayDeque<>();
        for (List<String> type : oneByOne(types)) {
            scans.add(new Scan<>(scope, RowDecoder.ofRelationships(scope.entities()), type));
        }
        return () -> {
            for (; !scans.isEmpty(); scans.remove()) {
                List<RelationshipValue> batch = scans.element().next();
                if (!batch.isEmpty()) {
                    return batch;
                }
            }
            return List.of();
        };
    }

    @Override
    public List<List<NodeValue>> seekNodes(List<String> labels, List<String> keys, List<List<Value>> tuples) {
        if (keys.isEmpty()) {
            return Collections.nCopies(tuples.size(), scanNodes(labels).drain());
        }
        return seek(RowDecoder.ofNodes(scope.entities()), List.of(labels), keys, tuples);
    }

    @Override
    public List<List<RelationshipValue>> seekRelationships(
            List<String> types, List<String> keys, List<List<Value>> tuples) {
        if (keys.isEmpty()) {
            return Collections.nCopies(tuples.size(), scanRelationships(types).drain());
        }
        return seek(RowDecoder.ofRelationships(scope.entities()), oneByOne(types), keys, tuples);
    }

    @Override
    public List<NodeValue> nodesById(long[] ids) {
        return byId(RowDecoder.ofNodes(scope.entities()), ids);
    }

    @Override
    public List<RelationshipValue> relationshipsById(long[] ids) {
        return byId(RowDecoder.ofRelationships(scope.entities()), ids);
    }

    @Override
    public List<NodeValue> nodeHandles(long[] ids) {
        return Arrays.stream(ids).mapToObj(scope.entities().newHandles()::node).toList();
    }

    @Override
    public List<List<RelationshipValue>> expand(List<NodeValue> nodes, Direction direction, List<String> types) {
        return nodes.isEmpty() ? List.of() : new Expansion(scope, direction, types).expand(nodes);
    }

    @Override
    public long[] degrees(List<NodeValue> nodes, Direction direction, List<String> types) {
        return nodes.isEmpty() ? new long[0] : new Expansion(scope, direction, types).degrees(nodes);
    }

    @Override
    public List<List<RelationshipValue>> connect(
            List<NodeValue> from, List<NodeValue> to, Direction direction, List<String> types) {
        return from.isEmpty() ? List.of() : new Expansion(scope, direction, types).connect(from, to);
    }

    @Override
    public long[] neighbours(long[] nodeIds, Direction direction, List<String> types) {
        return nodeIds.length == 0 ? nodeIds : new Expansion(scope, direction, types).neighbours(nodeIds);
    }

    /** The ids in a range that have all the labels, or one of the types, ascending. */
    public long[] ids(Entity entity, List<String> labelsOrTypes, long first, long last) {
        return scope.sql()
                .longs(
                        "SELECT id FROM " + scope.visible(entity) + " e WHERE id BETWEEN ?::int8 AND ?::int8 AND "
                                + Predicates.matches(entity, "e", labelsOrTypes) + " ORDER BY id",
                        first,
                        last);
    }

    static <T> List<List<T>> emptyLists(int count) {
        return Stream.<List<T>>generate(ArrayList::new).limit(count).toList();
    }

    /** Seeks each tuple once: a batch of relationships to load names its busy nodes many times. */
    private <T extends EntityValue> List<List<T>> seek(
            RowDecoder<T> decoder, List<List<String>> alternatives, List<String> keys, List<List<Value>> tuples) {
        Map<List<Value>, List<T>> byTuple = new LinkedHashMap<>();
        List<List<T>> found = new ArrayList<>(tuples.size());
        tuples.forEach(tuple -> found.add(byTuple.computeIfAbsent(tuple, first -> new ArrayList<>(1))));
        for (List<String> names : alternatives) {
            new Seek<>(scope, decoder, names, keys).run(List.copyOf(byTuple.keySet()), List.copyOf(byTuple.values()));
        }
        return found;
    }

    private <T extends EntityValue> List<T> byId(RowDecoder<T> decoder, long[] ids) {
        String query = "SELECT " + decoder.fields() + " FROM " + scope.visible(decoder.entity())
                + " e WHERE e.id = ANY (?::int8[])";
        return ids.length == 0 ? List.of() : decoder.readAll(scope.sql().packed(query, ids));
    }

    /** Each type has its own range of the type index, and its own property indexes. */
    private static List<List<String>> oneByOne(List<String> types) {
        return types.isEmpty()
                ? List.of(types)
                : types.stream().distinct().map(List::of).toList();
    }
}
