package org.ontograph.store.packed;

import static java.util.Objects.requireNonNull;

import com.carrotsearch.hppc.LongArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.LongPredicate;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.graph.Topology;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.store.packed.PackedView.Need;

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
        return nodes.scans().matching(labels);
    }

    @Override
    public Adjacency adjacency(Direction direction, List<String> types) {
        return RunAdjacency.building(neighbourhoods.apply(direction, types), guard);
    }
}
