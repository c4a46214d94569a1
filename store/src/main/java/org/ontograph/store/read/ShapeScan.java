package org.ontograph.store.read;

import com.carrotsearch.hppc.LongHashSet;
import com.carrotsearch.hppc.LongIntHashMap;
import com.carrotsearch.hppc.cursors.LongCursor;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.store.catalog.Shape;
import org.ontograph.store.catalog.ShapeBuilder;
import org.ontograph.store.codec.ValueDecoder;

/** Counts a graph. Ids are fetched in bulk and joined here, in a third of the time that SQL's joins take. */
final class ShapeScan {
    private static final long IDS_PER_READ = 250_000;
    private static final int BYTES_PER_ENTRY = 32;

    private record Ends(LongHashSet sources, LongIntHashMap inDegrees) {}

    private final ReadScope scope;
    private final Guard guard;
    private final ShapeBuilder shape = new ShapeBuilder();
    private final LongIntHashMap setOfNode = new LongIntHashMap();
    private final Map<String, Ends> endsByType = new HashMap<>();

    ShapeScan(ReadScope scope, Guard guard) {
        this.scope = scope;
        this.guard = guard;
    }

    Shape take() {
        read(Entity.NODE, "to_jsonb(labels)::text", "labels", "int8send(id)", this::addNodes);
        read(Entity.RELATIONSHIP, "type", "type", "int8send(source) || int8send(target)", this::addRelationships);
        endsByType.forEach(this::addSources);
        return shape.build();
    }

    /** Reads a table in ranges of ids, and hands on the packed fields of each group in a range. */
    private void read(
            Entity entity, String name, String group, String fields, BiConsumer<String, LongBuffer> consumer) {
        String next = "SELECT id FROM " + scope.tables().of(entity) + " WHERE id >= ? ORDER BY id LIMIT 1";
        String range = "SELECT " + name + ", string_agg(" + fields + ", '') FROM " + scope.visible(entity)
                + " e WHERE id BETWEEN ? AND ? GROUP BY " + group + " ORDER BY min(id)";
        long[] first = scope.sql().longs(next, Long.MIN_VALUE);
        while (first.length > 0) {
            long last = Math.min(first[0], Long.MAX_VALUE - IDS_PER_READ) + IDS_PER_READ;
            scope.sql()
                    .list(range, row -> Map.entry(row.getString(1), row.getBytes(2)), first[0], last)
                    .forEach(packed -> consumer.accept(
                            packed.getKey(), ByteBuffer.wrap(packed.getValue()).asLongBuffer()));
            guard.require(BYTES_PER_ENTRY * entries());
            first = last == Long.MAX_VALUE ? new long[0] : scope.sql().longs(next, last + 1);
        }
    }

    private long entries() {
        return setOfNode.size()
                + endsByType.values().stream()
                        .mapToLong(ends ->
                                (long) ends.sources().size() + ends.inDegrees().size())
                        .sum();
    }

    private void addNodes(String labelsJson, LongBuffer ids) {
        int set = shape.numberOf(ValueDecoder.names(labelsJson));
        shape.addNodes(set, ids.remaining());
        while (ids.hasRemaining()) {
            setOfNode.put(ids.get(), set);
        }
    }

    private void addRelationships(String type, LongBuffer ids) {
        ShapeBuilder.TypeCounts counts = shape.ofType(type);
        Ends ends = endsByType.computeIfAbsent(type, first -> new Ends(new LongHashSet(), new LongIntHashMap()));
        while (ids.hasRemaining()) {
            long source = ids.get();
            long target = ids.get();
            int sourceSet = setOfNode.getOrDefault(source, -1);
            int targetSet = setOfNode.getOrDefault(target, -1);
            // An end is unknown when it was committed after the nodes were read.
            if (sourceSet >= 0 && targetSet >= 0) {
                counts.addRelationship(sourceSet, targetSet);
                ends.sources().add(source);
                ends.inDegrees().addTo(target, 1);
            }
        }
    }

    private void addSources(String type, Ends ends) {
        ShapeBuilder.TypeCounts counts = shape.ofType(type);
        for (LongCursor source : ends.sources()) {
            int set = setOfNode.get(source.value);
            counts.addSource(source.value, set);
            counts.addIncoming(source.value, set, ends.inDegrees().get(source.value));
        }
    }
}
