package org.ontograph.cypher.runtime.path;

import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongHashSet;
import java.util.ArrayList;
import java.util.List;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;

/** A path that grows and shrinks at its end, and has no relationship twice. */
final class Trail {
    /** Up to here, searching the ids is faster than hashing them. */
    private static final int SEARCHED = 16;

    private final List<NodeValue> nodes = new ArrayList<>();
    private final List<RelationshipValue> relationships = new ArrayList<>();
    private final LongArrayList firstIds = new LongArrayList();
    private final LongHashSet laterIds = new LongHashSet();

    Trail(NodeValue start) {
        nodes.add(start);
    }

    int length() {
        return relationships.size();
    }

    NodeValue node(int position) {
        return nodes.get(position);
    }

    NodeValue end() {
        return nodes.get(length());
    }

    RelationshipValue relationship(int position) {
        return relationships.get(position);
    }

    /** Adds a step, unless the trail has its relationship. */
    boolean extend(RelationshipValue relationship, NodeValue node) {
        long id = relationship.id();
        if (firstIds.contains(id) || (length() >= SEARCHED && !laterIds.add(id))) {
            return false;
        }
        if (length() < SEARCHED) {
            firstIds.add(id);
        }
        relationships.add(relationship);
        nodes.add(node);
        return true;
    }

    void retract() {
        nodes.remove(length());
        RelationshipValue last = relationships.remove(length() - 1);
        if (length() < SEARCHED) {
            firstIds.removeLast();
        } else {
            laterIds.remove(last.id());
        }
    }
}
