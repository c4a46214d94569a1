package org.ontograph.cypher.value;

import java.util.List;

public non-sealed interface NodeValue extends EntityValue {
    /** The labels as they are now, {@linkplain Labels#inOrder in order}; none once the node is deleted. */
    List<String> labels();

    default boolean hasLabel(String label) {
        return labels().contains(label);
    }

    @Override
    default Kind kind() {
        return Kind.NODE;
    }
}
