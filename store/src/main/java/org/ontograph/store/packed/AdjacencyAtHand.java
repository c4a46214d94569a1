package org.ontograph.store.packed;

import com.carrotsearch.hppc.LongArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.Topology;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.store.read.SqlReader;

/** Adjacency that builds only the parts which pay, and asks the tables about the nodes of any other. */
final class AdjacencyAtHand implements Topology.Adjacency {
    private final Topology.Adjacency packed;
    private final List<PackedAdjacency> sides;
    private final Supplier<SqlReader> database;
    private final Direction direction;
    private final List<String> types;

    AdjacencyAtHand(
            Topology.Adjacency packed,
            List<PackedAdjacency> sides,
            Supplier<SqlReader> database,
            Direction direction,
            List<String> types) {
        this.packed = packed;
        this.sides = sides;
        this.database = database;
        this.direction = direction;
        this.types = types;
    }

    @Override
    public long degree(long node) {
        return isPacked(node) ? packed.degree(node) : database.get().degrees(stored(node), direction, types)[0];
    }

    @Override
    public long multiplicity(long node, long neighbour) {
        return isPacked(node)
                ? packed.multiplicity(node, neighbour)
                : database.get()
                        .connect(stored(node), stored(neighbour), direction, types)
                        .get(0)
                        .size();
    }

    @Override
    public void neighbours(long node, LongArrayList into) {
        if (isPacked(node)) {
            packed.neighbours(node, into);
        } else {
            relationships(node, into, new LongArrayList());
            into.sort();
        }
    }

    @Override
    public void relationships(long node, LongArrayList neighbours, LongArrayList ids) {
        if (isPacked(node)) {
            packed.relationships(node, neighbours, ids);
            return;
        }
        neighbours.clear();
        ids.clear();
        List<NodeValue> near = stored(node);
        for (RelationshipValue step :
                database.get().expand(near, direction, types).get(0)) {
            neighbours.add(step.otherEnd(near.get(0)).id());
            ids.add(step.id());
        }
    }

    @Override
    public Topology.Adjacency loadedFor(long[] nodes) {
        return packed.loadedFor(nodes);
    }

    private boolean isPacked(long node) {
        for (int i = 0; i < sides.size(); i++) {
            if (sides.get(i).partOf(node, PackedView.Need.OPTIONAL) == null) {
                return false;
            }
        }
        return true;
    }

    private List<NodeValue> stored(long node) {
        return database.get().nodeHandles(new long[] {node});
    }
}
