package org.ontograph.store.cache;

import com.carrotsearch.hppc.IntHashSet;
import com.carrotsearch.hppc.LongArrayList;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.ontograph.cypher.graph.Cursor;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.GraphReader;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.Comparisons;
import org.ontograph.cypher.value.ElementIds;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.entity.Handles;

/** Reads a graph from its image, and from the database what the image cannot answer. */
public final class ImageReader implements GraphReader {
    private final Image image;
    private final GraphReader database;
    private final View nodes;
    private final View relationships;

    public ImageReader(Image image, ElementIds elementIds, GraphReader database, Supplier<Handles> handles) {
        this.image = image;
        this.database = database;
        this.nodes = new View(image.nodes(), elementIds, () -> handles.get()::node);
        this.relationships = new View(image.relationships(), elementIds, () -> {
            Handles cohort = handles.get();
            return id -> {
                RelationshipValue cached = relationship(id);
                return cohort.relationship(id, cached.start(), cached.type(), cached.end(), null);
            };
        });
    }

    @Override
    public boolean isInMemory() {
        return true;
    }

    @Override
    public void expect(List<Value[]> rows) {
        nodes.expect(rows);
        relationships.expect(rows);
    }

    @Override
    public Cursor<NodeValue> scanNodes(List<String> labels) {
        return scan(nodes, labels, this::node);
    }

    @Override
    public Cursor<RelationshipValue> scanRelationships(List<String> types) {
        return scan(relationships, types, this::relationship);
    }

    @Override
    public List<List<NodeValue>> seekNodes(List<String> labels, List<String> keys, List<List<Value>> tuples) {
        KeyIndex best = null;
        int position = 0;
        for (int i = 0; i < keys.size(); i++) {
            KeyIndex index = image.index(keys.get(i));
            if (index != null
                    && index.isComplete()
                    && (best == null || index.candidatesPerValue() < best.candidatesPerValue())) {
                best = index;
                position = i;
            }
        }
        if (best == null) {
            return database.seekNodes(labels, keys, tuples);
        }
        boolean[] wanted = nodes.matching(labels);
        List<List<NodeValue>> found = new ArrayList<>(tuples.size());
        for (List<Value> tuple : tuples) {
            List<NodeValue> matches = new ArrayList<>(1);
            for (int id : best.candidates(tuple.get(position))) {
                if (wanted[image.nodes().name(id)] && hasAll(node(id), keys, tuple)) {
                    matches.add(node(id));
                }
            }
            found.add(matches);
        }
        return found;
    }

    @Override
    public List<List<RelationshipValue>> seekRelationships(
            List<String> types, List<String> keys, List<List<Value>> tuples) {
        return database.seekRelationships(types, keys, tuples);
    }

    @Override
    public List<NodeValue> nodesById(long[] ids) {
        return nodeHandles(
                Arrays.stream(ids).distinct().filter(image.nodes()::has).toArray());
    }

    @Override
    public List<RelationshipValue> relationshipsById(long[] ids) {
        return Arrays.stream(ids)
                .distinct()
                .filter(image.relationships()::has)
                .mapToObj(id -> relationship((int) id))
                .toList();
    }

    /** An id that came from SQL may be newer than the image, where each SQL statement has its own snapshot. */
    @Override
    public List<NodeValue> nodeHandles(long[] ids) {
        List<NodeValue> handles = new ArrayList<>(ids.length);
        for (long id : ids) {
            if (!image.nodes().has(id)) {
                return database.nodeHandles(ids);
            }
            handles.add(node((int) id));
        }
        return handles;
    }

    @Override
    public List<List<RelationshipValue>> expand(List<NodeValue> from, Direction direction, List<String> types) {
        boolean[] wanted = relationships.matching(types);
        return new AbstractList<>() {
            @Override
            public List<RelationshipValue> get(int index) {
                return steps(from.get(index).id(), direction, wanted);
            }

            @Override
            public int size() {
                return from.size();
            }
        };
    }

    @Override
    public List<List<RelationshipValue>> connect(
            List<NodeValue> from, List<NodeValue> to, Direction direction, List<String> types) {
        boolean[] wanted = relationships.matching(types);
        List<List<RelationshipValue>> found = new ArrayList<>(from.size());
        Steps last = steps(-1, direction, wanted);
        long lastNode = -1;
        for (int i = 0; i < from.size(); i++) {
            long near = from.get(i).id();
            long far = to.get(i).id();
            if (near != lastNode && weight(near, direction) > 4 * weight(far, direction.reversed())) {
                found.add(steps(far, direction.reversed(), wanted).leadingTo(near));
            } else {
                last = near == lastNode ? last : steps(near, direction, wanted);
                lastNode = near;
                found.add(last.leadingTo(far));
            }
        }
        return found;
    }

    @Override
    public long[] neighbours(long[] nodeIds, Direction direction, List<String> types) {
        boolean[] wanted = relationships.matching(types);
        if (nodeIds.length < image.nodes().idBound() >> 10) {
            LongArrayList found = new LongArrayList();
            IntHashSet seen = new IntHashSet();
            visitRuns(nodeIds, direction, wanted, (runs, first, end) -> {
                for (int i = first; i < end; i += 2) {
                    if (seen.add(runs[i])) {
                        found.add(runs[i]);
                    }
                }
            });
            return found.toArray();
        }
        // These come out in the order of their ids, in which the next step finds them side by side in memory.
        long[] words = new long[image.nodes().idBound() / Long.SIZE];
        visitRuns(nodeIds, direction, wanted, (runs, first, end) -> {
            for (int i = first; i < end; i += 2) {
                words[runs[i] >> 6] |= 1L << runs[i];
            }
        });
        return BitSet.valueOf(words).stream().asLongStream().toArray();
    }

    @FunctionalInterface
    private interface RunVisitor {
        void visit(int[] runs, int first, int end);
    }

    private void visitRuns(long[] nodeIds, Direction direction, boolean[] types, RunVisitor visitor) {
        for (Adjacency adjacency : image.adjacencies(direction)) {
            for (long node : nodeIds) {
                int[] runs = around(adjacency, node);
                for (int run = 0; run < runs.length; run += Adjacency.RUN_HEADER + runs[run + 1]) {
                    if (types[runs[run]]) {
                        visitor.visit(runs, run + Adjacency.RUN_HEADER, run + Adjacency.RUN_HEADER + runs[run + 1]);
                    }
                }
            }
        }
    }

    private Steps steps(long node, Direction direction, boolean[] types) {
        Steps steps = new Steps(nodes, relationships, (int) node);
        if (direction != Direction.INCOMING) {
            steps.addRuns(around(image.outgoing(), node), types, true, true);
        }
        if (direction != Direction.OUTGOING) {
            steps.addRuns(around(image.incoming(), node), types, false, direction == Direction.INCOMING);
        }
        return steps;
    }

    private long weight(long node, Direction direction) {
        return (direction == Direction.INCOMING ? 0 : around(image.outgoing(), node).length)
                + (direction == Direction.OUTGOING ? 0L : around(image.incoming(), node).length);
    }

    private static int[] around(Adjacency adjacency, long node) {
        return adjacency.around(node >= 0 && node < Table.ID_LIMIT ? (int) node : Table.ID_LIMIT);
    }

    private static boolean hasAll(NodeValue node, List<String> keys, List<Value> tuple) {
        for (int i = 0; i < keys.size(); i++) {
            if (Comparisons.equal(node.property(keys.get(i)), tuple.get(i)) != BooleanValue.TRUE) {
                return false;
            }
        }
        return true;
    }

    private NodeValue node(int id) {
        return new CachedNode(nodes, id);
    }

    private RelationshipValue relationship(int id) {
        Table table = image.relationships();
        return new CachedRelationship(relationships, id, nodes, table.source(id), table.target(id));
    }

    private static <T> Cursor<T> scan(View view, List<String> labelsOrTypes, IntFunction<T> handle) {
        boolean[] wanted = view.matching(labelsOrTypes);
        return new Cursor<>() {
            private int first;

            @Override
            public List<T> next() {
                for (; first < view.table.idBound(); first += Page.SIZE) {
                    Page page = view.table.page(first);
                    int count = page.count(wanted);
                    if (count > 0) {
                        List<T> batch = new ArrayList<>(count);
                        for (int offset = 0; offset < Page.SIZE; offset++) {
                            if (wanted[page.name(offset)]) {
                                batch.add(handle.apply(first + offset));
                            }
                        }
                        first += Page.SIZE;
                        return batch;
                    }
                }
                return List.of();
            }
        };
    }
}
