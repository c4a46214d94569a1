package org.ontograph.cypher.runtime.write;

import java.util.function.Predicate;
import org.ontograph.cypher.graph.Graph;
import org.ontograph.cypher.routine.Counters.Counter;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.Value;

/** Changes properties and labels, counts that, and notices when some that are watched come to differ. */
final class Changes {
    private final Execution execution;
    private final Predicate<String> watchedKeys;
    private final Predicate<String> watchedLabels;
    private boolean disturbed;

    Changes(Execution execution, Predicate<String> watchedKeys, Predicate<String> watchedLabels) {
        this.execution = execution;
        this.watchedKeys = watchedKeys;
        this.watchedLabels = watchedLabels;
    }

    static Changes unwatched(Execution execution) {
        return new Changes(execution, key -> false, label -> false);
    }

    boolean disturbed() {
        return disturbed;
    }

    void set(EntityValue entity, String key, Value value) {
        execution.count(Counter.PROPERTIES_SET, 1);
        if (!entity.isDeleted()) {
            disturbed |= watchedKeys.test(key) && !entity.property(key).equals(value);
            execution.graph().setProperty(entity, key, value);
        }
    }

    void label(NodeValue node, String label, boolean remove) {
        Graph graph = execution.graph();
        if (remove ? graph.removeLabel(node, label) : graph.addLabel(node, label)) {
            execution.count(remove ? Counter.LABELS_REMOVED : Counter.LABELS_ADDED, 1);
            disturbed |= watchedLabels.test(label);
        }
    }
}
