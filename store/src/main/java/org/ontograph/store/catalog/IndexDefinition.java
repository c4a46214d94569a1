package org.ontograph.store.catalog;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Command.IndexKind;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.MapValue;

/**
 * An index. A lookup index has no labels and no properties, and only a full-text or a vector index has several labels. A vector index has its vector first, and then the properties to filter by.
 *
 * @param owningConstraint the name of the uniqueness or key constraint that it serves
 */
public record IndexDefinition(
        int id,
        String name,
        IndexKind kind,
        Entity entity,
        List<String> labelsOrTypes,
        List<String> properties,
        MapValue options,
        @Nullable String owningConstraint) {
    /** The option of a vector index that names the property from which its vectors are made. */
    public static final String SOURCE_PROPERTY = "vector.source_property";

    public boolean tracksSource() {
        return !options.get(SOURCE_PROPERTY).isNull();
    }

    /** Whether it is a B-tree on {@link Predicates#sortKey}, as range, text and point indexes are. */
    public boolean isSorted() {
        return kind == IndexKind.RANGE || kind == IndexKind.TEXT || kind == IndexKind.POINT;
    }

    public boolean isUnique() {
        return owningConstraint != null;
    }
}
