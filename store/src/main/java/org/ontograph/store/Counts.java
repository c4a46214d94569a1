package org.ontograph.store;

import java.util.List;
import java.util.Optional;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.store.catalog.Shape;

/** Counts of what the current role can see. */
public interface Counts {
    /** The nodes with all the labels, or the relationships with one of the types; all, when there are none. */
    long of(Entity entity, List<String> labelsOrTypes);

    Shape shape(Guard guard);

    /** Nodes that show every key of every set of labels; empty if only reading all nodes can tell which those are. */
    default Optional<long[]> exemplars() {
        return Optional.empty();
    }
}
