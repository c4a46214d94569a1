package org.ontograph.compat.meta;

import com.carrotsearch.hppc.LongIntHashMap;
import com.carrotsearch.hppc.LongLongHashMap;
import com.carrotsearch.hppc.cursors.LongIntCursor;
import com.carrotsearch.hppc.cursors.LongLongCursor;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.ontograph.cypher.ast.Command.Entity;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.store.GraphSession;
import org.ontograph.store.codec.ValueDecoder;

/** Counts a graph. Ids are fetched in bulk and joined here, in a third of the time that SQL's joins take. */
final class CensusTaker {
    private static final long IDS_PER_READ = 250_000;
    private static final int BYTES_PER_ENTRY = 32;
    /** Properties are looked for in this many relationships for each node that a sample asks for. */
    private static final long RELATIONSHIPS_PER_SAMPLE = 100;

    private record TypeTally(LongLongHashMap bySets, LongIntHashMap outDegrees, LongIntHashMap inDegrees) {}

    private final GraphSession session;
    private final Guard guard;
    private final Map<List<String>, Long> nodes = new LinkedHashMap<>();
    private final Map<List<String>, Integer> setNumbers = new HashMap<>();
    private final LongIntHashMap setOfNode = new LongIntHashMap();
    private final Map<String, TypeTally> tallies = new TreeMap<>();

    CensusTaker(GraphSession session, Guard guard) {
        this.session = session;
        this.guard = guard;
    }

    /** @param sample APOC's sample size; when negative, the properties of every relationship are looked at */
    Census take(long sample) {
        read(Entity.NODE, "to_jsonb(labels)::text", "labels", "int8send(id)", this::addNodes);
        read(Entity.RELATIONSHIP, "type", "type", "int8send(source) || int8send(target)", this::addRelationships);
        List<List<String>> sets = List.copyOf(nodes.keySet());
        List<Census.Link> links = new ArrayList<>();
        List<Census.Fan> fans = new ArrayList<>();
        tallies.forEach((type, tally) -> {
            for (LongLongCursor pair : tally.bySets()) {
                links.add(new Census.Link(
                        sets.get((int) (pair.key >> Integer.SIZE)), type, sets.get((int) pair.key), pair.value));
            }
            fans.addAll(fans(type, tally, sets));
        });
        long relationships = links.stream().mapToLong(Census.Link::count).sum();
        double share = sample < 0 ? 1 : Math.min(1, (double) sample * RELATIONSHIPS_PER_SAMPLE / (relationships + 1));
        return new Census(nodes, links, fans, properties(share));
    }

    /** Reads a table in ranges of ids, and hands on the packed fields of each group in a range. */
    private void read(
            Entity entity, String name, String group, String fields, BiConsumer<String, LongBuffer> consumer) {
        String next = "SELECT id FROM " + session.catalog().tables().of(entity) + " WHERE id >= ? ORDER BY id LIMIT 1";
        String range = "SELECT " + name + ", string_agg(" + fields + ", '') FROM " + session.visible(entity)
                + " e WHERE id BETWEEN ? AND ? GROUP BY " + group + " ORDER BY min(id)";
        long[] first = session.sql().longs(next, Long.MIN_VALUE);
        while (first.length > 0) {
            long last = Math.min(first[0], Long.MAX_VALUE - IDS_PER_READ) + IDS_PER_READ;
            session.sql()
                    .list(range, row -> Map.entry(row.getString(1), row.getBytes(2)), first[0], last)
                    .forEach(packed -> consumer.accept(
                            packed.getKey(), ByteBuffer.wrap(packed.getValue()).asLongBuffer()));
            guard.require(BYTES_PER_ENTRY * entries());
            first = last == Long.MAX_VALUE ? new long[0] : session.sql().longs(next, last + 1);
        }
    }

    private long entries() {
        return setOfNode.size()
                + tallies.values().stream()
                        .mapToLong(tally -> (long) tally.outDegrees().size()
                                + tally.inDegrees().size())
                        .sum();
    }

    private void addNodes(String labelsJson, LongBuffer ids) {
        List<String> labels = ValueDecoder.names(labelsJson).stream().sorted().toList();
        nodes.merge(labels, (long) ids.remaining(), Long::sum);
        int number = setNumbers.computeIfAbsent(labels, key -> nodes.size() - 1);
        while (ids.hasRemaining()) {
            setOfNode.put(ids.get(), number);
        }
    }

    private void addRelationships(String type, LongBuffer ends) {
        TypeTally tally = tallies.computeIfAbsent(
                type, key -> new TypeTally(new LongLongHashMap(), new LongIntHashMap(), new LongIntHashMap()));
        while (ends.hasRemaining()) {
            long source = ends.get();
            long target = ends.get();
            long sourceSet = setOfNode.getOrDefault(source, -1);
            long targetSet = setOfNode.getOrDefault(target, -1);
            // An end is unknown when it was committed after the nodes were read.
            if (sourceSet >= 0 && targetSet >= 0) {
                tally.bySets().addTo((sourceSet << Integer.SIZE) | targetSet, 1);
                tally.outDegrees().addTo(source, 1);
                tally.inDegrees().addTo(target, 1);
            }
        }
    }

    private Collection<Census.Fan> fans(String type, TypeTally tally, List<List<String>> sets) {
        Map<Integer, Census.Fan> bySet = new HashMap<>();
        for (LongIntCursor node : tally.outDegrees()) {
            int set = setOfNode.get(node.key);
            bySet.merge(
                    set,
                    new Census.Fan(sets.get(set), type, 1, tally.inDegrees().get(node.key)),
                    (sum, one) -> new Census.Fan(sum.labels(), type, sum.nodes() + 1, sum.incoming() + one.incoming()));
        }
        return bySet.values();
    }

    private Map<Census.Owner, SortedMap<String, String>> properties(double share) {
        record Observed(Census.Owner owner, String key, String dataType) {}
        Map<Census.Owner, SortedMap<String, String>> properties = new HashMap<>();
        session.sql()
                .list(
                        "SELECT kind = 'entity', type_name, name, data_type"
                                + " FROM ontograph.observed_properties(?::text::name, ?::float8::float4)",
                        row -> new Observed(
                                new Census.Owner(
                                        row.getBoolean(1) ? Entity.NODE : Entity.RELATIONSHIP, row.getString(2)),
                                row.getString(3),
                                row.getString(4)),
                        session.catalog().tables().schema(),
                        100 * share)
                .forEach(observed -> properties
                        .computeIfAbsent(observed.owner(), owner -> new TreeMap<>())
                        .put(observed.key(), observed.dataType()));
        return properties;
    }
}
