package org.ontograph.store.packed;

import static java.util.Objects.requireNonNull;

import java.util.AbstractList;
import java.util.Objects;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.store.packed.part.Run;

/** Some relationships of one node, whose handles are made as they are read. Reading in order is fastest. */
final class RunList extends AbstractList<RelationshipValue> {
    private final PackedEntities nodes;
    private final PackedEntities relationships;
    private final NodeValue origin;
    private final Run first;
    private final int size;
    private Run current;
    private int currentStart;

    RunList(PackedEntities nodes, PackedEntities relationships, NodeValue origin, Run runs) {
        this.nodes = nodes;
        this.relationships = relationships;
        this.origin = origin;
        first = runs;
        current = runs;
        size = (int) Run.totalSize(runs);
    }

    @Override
    public RelationshipValue get(int index) {
        if (index < currentStart) {
            current = first;
            currentStart = 0;
        }
        while (Objects.checkIndex(index, size) - currentStart >= current.size()) {
            currentStart += current.size();
            current = requireNonNull(current.next());
        }
        return PackedRelationship.in(current, index - currentStart, origin, nodes, relationships);
    }

    @Override
    public int size() {
        return size;
    }
}
