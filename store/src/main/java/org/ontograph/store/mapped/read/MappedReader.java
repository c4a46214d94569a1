package org.ontograph.store.mapped.read;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.graph.Cursor;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.graph.GraphReader;
import org.ontograph.cypher.graph.RangeReader;
import org.ontograph.cypher.graph.RelationshipFactory;
import org.ontograph.cypher.graph.ValueRange;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.catalog.IndexDefinition;
import org.ontograph.store.mapped.catalog.ElementTable;
import org.ontograph.store.mapped.catalog.KnownMapping;
import org.ontograph.store.mapped.catalog.Mapping;
import org.ontograph.store.mapped.sql.ElementKey;
import org.ontograph.store.packed.CacheMode;
import org.ontograph.store.sql.Sql;

/** One statement's reads of a mapped graph. */
public class MappedReader implements GraphReader, RangeReader {
    private final ReadScope scope;
    private final PackedTraversal packed;

    protected MappedReader(Sql sql, KnownMapping.Current current, CacheMode cache, Guard guard) {
        UUID graph = current.catalog().elementIds().graph();
        scope = new ReadScope(sql, current.mapping(), graph, new KeyedIds(graph, guard), new KeyRecall());
        packed = new PackedTraversal(scope, current.versions(), cache);
    }

    public final Sql sql() {
        return scope.sql();
    }

    public final Mapping mapping() {
        return scope.mapping();
    }

    /** Makes handles for the rows that {@link #sql} fetched. */
    public final Handles newHandles() {
        return new Handles(scope);
    }

    /** @param operator pgvector's for the distance */
    public final NearestRows nearest(IndexDefinition index, String operator) {
        return new NearestRows(scope, index, operator);
    }

    /** The table of a node or a relationship; empty for a virtual one. */
    protected static Optional<ElementTable> tableOf(EntityValue entity) {
        return entity instanceof MappedEntity mapped ? Optional.of(mapped.table()) : Optional.empty();
    }

    @Override
    public final OptionalLong idOf(String elementId) {
        return scope.keyOf(elementId).stream().mapToLong(scope.ids()::idOf).findFirst();
    }

    @Override
    public final Cursor<NodeValue> scanNodes(List<String> labels) {
        TableScan scan = new TableScan(scope, mapping().toRead(Entity.NODE, labels));
        return () -> as(NodeValue.class, scan.next());
    }

    @Override
    public final Cursor<RelationshipValue> scanRelationships(List<String> types) {
        TableScan scan = new TableScan(scope, mapping().toRead(Entity.RELATIONSHIP, types));
        return () -> as(RelationshipValue.class, scan.next());
    }

    @Override
    public final List<List<NodeValue>> seekNodes(List<String> labels, List<String> keys, List<List<Value>> tuples) {
        return seek(Entity.NODE, labels, keys, tuples)
                .map(found -> as(NodeValue.class, found))
                .toList();
    }

    @Override
    public final List<List<RelationshipValue>> seekRelationships(
            List<String> types, List<String> keys, List<List<Value>> tuples) {
        return seek(Entity.RELATIONSHIP, types, keys, tuples)
                .map(found -> as(RelationshipValue.class, found))
                .toList();
    }

    /** Pushdown makes a range a condition of the table's scan, which is where PostgreSQL can use an index. */
    @Override
    public final List<Optional<long[]>> idsInRanges(
            Entity entity, String labelOrType, String key, List<ValueRange> ranges) {
        return Collections.nCopies(ranges.size(), Optional.empty());
    }

    @Override
    public final List<NodeValue> nodesById(long[] ids) {
        return as(NodeValue.class, new IdLookup(scope, Entity.NODE).existing(ids));
    }

    @Override
    public final List<RelationshipValue> relationshipsById(long[] ids) {
        return as(RelationshipValue.class, new IdLookup(scope, Entity.RELATIONSHIP).existing(ids));
    }

    @Override
    public final List<NodeValue> nodeHandles(long[] ids) {
        Iterator<@Nullable ElementKey> keys = scope.keysOf(Entity.NODE, ids).iterator();
        Handles handles = newHandles();
        List<NodeValue> nodes = new ArrayList<>(ids.length);
        ElementTable table = null;
        for (long id : ids) {
            ElementKey key = keys.next();
            if (key != null && (table == null || table.id() != key.table())) {
                table = mapping().withId(Entity.NODE, key.table()).orElse(null);
            }
            if (key == null || table == null) {
                throw Status.ENTITY_NOT_FOUND.exception("The node with id " + id + " is no longer in the graph.");
            }
            MappedNode node = handles.node(table, key);
            node.setId(id);
            nodes.add(node);
        }
        return nodes;
    }

    public final RelationshipFactory relationshipFactory() {
        Handles handles = newHandles();
        return (id, start, type, end) -> {
            ElementKey key = requireNonNull(scope.ids().keyOf(id));
            return (RelationshipValue) handles.of(
                    mapping().withId(Entity.RELATIONSHIP, key.table()).orElseThrow(), key);
        };
    }

    @Override
    public final long[] degrees(List<NodeValue> nodes, Direction direction, List<String> types) {
        return new Expansion(scope, packed, direction, types).degrees(nodes);
    }

    @Override
    public final List<List<RelationshipValue>> expand(List<NodeValue> nodes, Direction direction, List<String> types) {
        return new Expansion(scope, packed, direction, types).relationships(nodes);
    }

    @Override
    public final List<List<RelationshipValue>> connect(
            List<NodeValue> from, List<NodeValue> to, Direction direction, List<String> types) {
        List<List<RelationshipValue>> around = new Expansion(scope, packed, direction, types).relationships(from, to);
        Map<NodeValue, Map<NodeValue, List<RelationshipValue>>> byEnds = new HashMap<>();
        return IntStream.range(0, from.size())
                .mapToObj(i -> byEnds.computeIfAbsent(from.get(i), near -> around.get(i).stream()
                                .collect(Collectors.groupingBy(step -> step.otherEnd(near))))
                        .getOrDefault(to.get(i), List.of()))
                .toList();
    }

    @Override
    public final long[] neighbours(long[] nodeIds, Direction direction, List<String> types) {
        return new Expansion(scope, packed, direction, types).neighbours(nodeIds);
    }

    @Override
    public final Optional<Supplier<long[]>> levels(
            NodeValue start, boolean revisitsStart, Direction direction, List<String> types) {
        return new Expansion(scope, packed, direction, types).levels(start, revisitsStart);
    }

    private Stream<List<EntityValue>> seek(
            Entity entity, List<String> names, List<String> keys, List<List<Value>> tuples) {
        List<List<EntityValue>> found = Stream.<List<EntityValue>>generate(ArrayList::new)
                .limit(tuples.size())
                .toList();
        mapping().toRead(entity, names).forEach(table -> new PropertySeek(scope, table, keys, tuples).addTo(found));
        return found.stream();
    }

    private static <T extends EntityValue> List<T> as(Class<T> kind, List<EntityValue> entities) {
        return entities.stream().map(kind::cast).toList();
    }
}
