package org.ontograph.store.packed;

import static java.util.Objects.requireNonNull;

import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongObjectHashMap;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.LongPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.graph.Topology;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.store.log.LinkChange;
import org.ontograph.store.log.Segments;
import org.ontograph.store.packed.PackedView.Need;
import org.ontograph.store.packed.PartCursor.Patched;
import org.ontograph.store.packed.part.AdjacencyPart;
import org.ontograph.store.packed.part.Run;

/** A packed graph as ids and arrays. It builds every part that it lacks. */
final class PackedTopology implements Topology {
    private final PackedEntities nodes;
    private final PackedEntities relationships;
    private final BiFunction<Direction, List<String>, Neighbourhoods> neighbourhoods;
    private final Guard guard;

    PackedTopology(
            PackedEntities nodes,
            PackedEntities relationships,
            BiFunction<Direction, List<String>, Neighbourhoods> neighbourhoods,
            Guard guard) {
        this.nodes = nodes;
        this.relationships = relationships;
        this.neighbourhoods = neighbourhoods;
        this.guard = guard;
    }

    @Override
    public long count(Entity entity, List<String> labelsOrTypes) {
        return (entity == Entity.NODE ? nodes : relationships)
                .scans()
                .count(labelsOrTypes, Need.REQUIRED)
                .orElseThrow();
    }

    @Override
    public long[] nodes(List<String> labels) {
        long count = count(Entity.NODE, labels);
        guard.require(2 * Long.BYTES * count);
        LongArrayList ids = new LongArrayList((int) count);
        for (long segment : requireNonNull(nodes.scans().segments(labels, Need.REQUIRED))) {
            guard.poll();
            ids.add(requireNonNull(nodes.scans().ids(segment, labels, Need.REQUIRED)));
        }
        return ids.toArray();
    }

    @Override
    public LongPredicate hasLabels(List<String> labels) {
        return id -> nodes.scans().matches(nodes.table().names(id, Need.REQUIRED), labels);
    }

    @Override
    public Adjacency adjacency(Direction direction, List<String> types) {
        return new RunAdjacency(neighbourhoods.apply(direction, types).from(PackedTopology::required));
    }

    private static Patched<AdjacencyPart, LinkChange> required(PackedAdjacency side, long node) {
        Patched<AdjacencyPart, LinkChange> part = side.partOf(node, Need.REQUIRED);
        if (part == null) {
            throw Status.MEMORY_LIMIT_EXCEEDED.exception(
                    "Node " + node + " has more relationships than one step of a query can read at once.");
        }
        return part;
    }

    private final class RunAdjacency implements Adjacency {
        private final Neighbourhoods source;

        RunAdjacency(Neighbourhoods source) {
            this.source = source;
        }

        @Override
        public long degree(long node) {
            return Run.totalSize(source.around(node));
        }

        @Override
        public long multiplicity(long node, long neighbour) {
            return Run.totalSize(source.between(node, neighbour));
        }

        @Override
        public void neighbours(long node, LongArrayList into) {
            into.elementsCount = 0;
            Run runs = source.around(node);
            for (Run run = runs; run != null; run = run.next()) {
                run.addNeighbours(into);
            }
            if (runs != null && runs.next() != null) {
                into.sort();
            }
        }

        @Override
        public void relationships(long node, LongArrayList neighbours, LongArrayList ids) {
            neighbours.elementsCount = 0;
            ids.elementsCount = 0;
            for (Run run = source.around(node); run != null; run = run.next()) {
                run.addNeighbours(neighbours);
                run.addRelationships(ids);
            }
        }

        @Override
        public Adjacency loadedFor(long[] wanted) {
            LoadedParts outgoing = new LoadedParts();
            LoadedParts incoming = new LoadedParts();
            for (PackedAdjacency side : source.sides()) {
                LoadedParts loaded = side.isOutgoing() ? outgoing : incoming;
                for (long node : wanted) {
                    if (loaded.of(node) == null) {
                        guard.poll();
                        loaded.add(required(side, node));
                    }
                }
            }
            return new RunAdjacency(
                    source.from((side, node) -> requireNonNull((side.isOutgoing() ? outgoing : incoming).of(node))));
        }
    }

    /** Parts by the span that they cover, for threads that only read. */
    private static final class LoadedParts {
        private final List<LongObjectHashMap<Patched<AdjacencyPart, LinkChange>>> byBits = Stream.generate(
                        () -> new LongObjectHashMap<Patched<AdjacencyPart, LinkChange>>())
                .limit(Segments.BITS + 1)
                .toList();

        void add(Patched<AdjacencyPart, LinkChange> part) {
            byBits.get(part.span.bits()).put(part.span.first() >> part.span.bits(), part);
        }

        @Nullable
        Patched<AdjacencyPart, LinkChange> of(long node) {
            for (int bits = Segments.BITS; ; bits = AdjacencyPart.narrower(bits)) {
                Patched<AdjacencyPart, LinkChange> part = byBits.get(bits).get(node >> bits);
                if (part != null || bits == 0) {
                    return part;
                }
            }
        }
    }
}
