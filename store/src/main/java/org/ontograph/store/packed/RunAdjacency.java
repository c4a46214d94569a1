package org.ontograph.store.packed;

import static java.util.Objects.requireNonNull;

import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongObjectHashMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.graph.Topology;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.store.log.LinkChange;
import org.ontograph.store.log.Segments;
import org.ontograph.store.packed.PackedView.Need;
import org.ontograph.store.packed.PartCursor.Patched;
import org.ontograph.store.packed.part.AdjacencyPart;
import org.ontograph.store.packed.part.Run;

/**
 * Adjacency from the runs of a packed graph.
 *
 * @param tables null if the source finds a part for every node
 */
record RunAdjacency(Neighbourhoods source, @Nullable TableAdjacency tables, Guard guard) implements Topology.Adjacency {
    /** One that builds every part that it lacks. */
    static RunAdjacency building(Neighbourhoods source, Guard guard) {
        return new RunAdjacency(source.from(RunAdjacency::required), null, guard);
    }

    @Override
    public long degree(long node) {
        Run runs = source.around(node);
        return Run.isUnknown(runs) ? requireNonNull(tables).degree(node) : Run.totalSize(runs);
    }

    @Override
    public long multiplicity(long node, long neighbour) {
        Run runs = source.between(node, neighbour);
        return Run.isUnknown(runs) ? requireNonNull(tables).multiplicity(node, neighbour) : Run.totalSize(runs);
    }

    @Override
    public void neighbours(long node, LongArrayList into) {
        into.elementsCount = 0;
        if (source.addIfOneRun(node, into)) {
            return;
        }
        Run runs = source.around(node);
        if (Run.isUnknown(runs)) {
            requireNonNull(tables).addRelationships(node, into, new LongArrayList());
            into.sort();
            return;
        }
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
        Run runs = source.around(node);
        if (Run.isUnknown(runs)) {
            requireNonNull(tables).addRelationships(node, neighbours, ids);
            return;
        }
        for (Run run = runs; run != null; run = run.next()) {
            run.addNeighbours(neighbours);
            run.addRelationships(ids);
        }
    }

    @Override
    public Topology.Adjacency loadedFor(long[] wanted) {
        LoadedParts outgoing = new LoadedParts();
        LoadedParts incoming = new LoadedParts();
        for (PackedAdjacency side : source.sides()) {
            LoadedParts loaded = side.isOutgoing() ? outgoing : incoming;
            Patched<AdjacencyPart, LinkChange> part = null;
            for (long node : wanted) {
                part = part != null && part.covers(node) ? part : loaded.of(node);
                if (part == null) {
                    guard.poll();
                    part = required(side, node);
                    loaded.add(part);
                }
            }
        }
        return new RunAdjacency(
                source.from((side, node) -> requireNonNull((side.isOutgoing() ? outgoing : incoming).of(node))),
                null,
                guard);
    }

    private static Patched<AdjacencyPart, LinkChange> required(PackedAdjacency side, long node) {
        Patched<AdjacencyPart, LinkChange> part = side.partOf(node, Need.REQUIRED);
        if (part == null) {
            throw Status.MEMORY_LIMIT_EXCEEDED.exception(
                    "Node " + node + " has more relationships than one step of a query can read at once.");
        }
        return part;
    }

    /** Parts by the span that they cover, for threads that only read. */
    private static final class LoadedParts {
        private static final int SLOTS = 512;

        /** One part for each remainder of a segment's number, which spares most nodes the hashing. */
        private final List<@Nullable Patched<AdjacencyPart, LinkChange>> bySlot =
                new ArrayList<>(Collections.nCopies(SLOTS, null));

        private final List<LongObjectHashMap<Patched<AdjacencyPart, LinkChange>>> byBits = Stream.generate(
                        () -> new LongObjectHashMap<Patched<AdjacencyPart, LinkChange>>())
                .limit(Segments.BITS + 1)
                .toList();

        void add(Patched<AdjacencyPart, LinkChange> part) {
            byBits.get(part.span.bits()).put(part.span.first() >> part.span.bits(), part);
            bySlot.set(slot(part.span.first()), part);
        }

        @Nullable
        Patched<AdjacencyPart, LinkChange> of(long node) {
            Patched<AdjacencyPart, LinkChange> likely = bySlot.get(slot(node));
            return likely != null && likely.covers(node) ? likely : find(node);
        }

        private static int slot(long node) {
            return (int) Segments.of(node) & (SLOTS - 1);
        }

        private @Nullable Patched<AdjacencyPart, LinkChange> find(long node) {
            for (int bits = Segments.BITS; ; bits = AdjacencyPart.narrower(bits)) {
                Patched<AdjacencyPart, LinkChange> part = byBits.get(bits).get(node >> bits);
                if (part != null || bits == 0) {
                    return part;
                }
            }
        }
    }
}
