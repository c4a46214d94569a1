package org.ontograph.cypher.value;

import java.util.List;

public non-sealed interface NodeValue extends EntityValue {
    /** The labels as they are now, in the order of their first use in the graph; none once the node is deleted. */
    List<String> labels();

    /** The same in any order, which spares the look at the graph. */
    default List<String> unorderedLabels() {
        return labels();
    }

    default boolean hasLabel(String label) {
        return unorderedLabels().contains(label);
    }

    @Override
    default Kind kind() {
        return Kind.NODE;
    }
}
