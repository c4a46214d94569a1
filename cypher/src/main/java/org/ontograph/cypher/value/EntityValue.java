package org.ontograph.cypher.value;

import java.util.Map;

/**
 * A node or a relationship: a live handle, equal to another of its kind with the same id. A stored entity shows the
 * statement's own writes, and loads its data on first use, together with the entities that were read beside it.
 */
public sealed interface EntityValue extends Value permits NodeValue, RelationshipValue {
    /** Not negative for a stored entity, negative for a virtual one. */
    long id();

    String elementId();

    /** The value of a property, Cypher's null when absent. Fails with EntityNotFound once the entity is deleted. */
    Value property(String key);

    /** The properties as they are now; none once the entity is deleted. */
    Map<String, Value> properties();

    boolean isDeleted();

    /** Whether a node has this label, or a relationship this type. */
    default boolean hasLabelOrType(String name) {
        return this instanceof NodeValue node
                ? node.hasLabel(name)
                : ((RelationshipValue) this).type().equals(name);
    }
}
