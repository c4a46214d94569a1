package org.ontograph.store.catalog;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Command.ConstraintKind;
import org.ontograph.cypher.graph.Entity;

/** A constraint. A uniqueness or key constraint owns the index of its name; only a type constraint has a type. */
public record ConstraintDefinition(
        int id,
        String name,
        ConstraintKind kind,
        Entity entity,
        String labelOrType,
        List<String> properties,
        @Nullable String propertyType) {}
