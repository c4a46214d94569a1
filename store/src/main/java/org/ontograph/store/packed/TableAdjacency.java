package org.ontograph.store.packed;

import com.carrotsearch.hppc.LongArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.store.read.SqlReader;

/** Asks the tables about a node that no part has. */
record TableAdjacency(Supplier<SqlReader> database, Direction direction, List<String> types) {
    long degree(long node) {
        return database.get().degrees(stored(node), direction, types)[0];
    }

    long multiplicity(long node, long neighbour) {
        return database.get()
                .connect(stored(node), stored(neighbour), direction, types)
                .get(0)
                .size();
    }

    void addRelationships(long node, LongArrayList neighbours, LongArrayList ids) {
        List<NodeValue> near = stored(node);
        for (RelationshipValue step :
                database.get().expand(near, direction, types).get(0)) {
            neighbours.add(step.otherEnd(near.get(0)).id());
            ids.add(step.id());
        }
    }

    private List<NodeValue> stored(long node) {
        return database.get().nodeHandles(new long[] {node});
    }
}
