package org.ontograph.compat.call;

import org.ontograph.cypher.routine.Counters;
import org.ontograph.cypher.routine.Counters.Counter;

/** Counters as the maps that APOC returns. */
public final class CounterMaps {
    private CounterMaps() {}

    public static Fields ofData(Counters counters) {
        return new Fields()
                .put("nodesCreated", counters.get(Counter.NODES_CREATED))
                .put("nodesDeleted", counters.get(Counter.NODES_DELETED))
                .put("relationshipsCreated", counters.get(Counter.RELATIONSHIPS_CREATED))
                .put("relationshipsDeleted", counters.get(Counter.RELATIONSHIPS_DELETED))
                .put("propertiesSet", counters.get(Counter.PROPERTIES_SET))
                .put("labelsAdded", counters.get(Counter.LABELS_ADDED))
                .put("labelsRemoved", counters.get(Counter.LABELS_REMOVED));
    }

    public static Fields ofDataAndSchema(Counters counters) {
        return ofData(counters)
                .put("indexesAdded", counters.get(Counter.INDEXES_ADDED))
                .put("indexesRemoved", counters.get(Counter.INDEXES_REMOVED))
                .put("constraintsAdded", counters.get(Counter.CONSTRAINTS_ADDED))
                .put("constraintsRemoved", counters.get(Counter.CONSTRAINTS_REMOVED));
    }
}
