package org.ontograph.store.mapped.catalog;

import org.jspecify.annotations.Nullable;

/**
 * A column that the role may read.
 *
 * @param propertyType differs from its own type if the mapping reads it as text
 * @param dataType as the census of a stored graph would name it
 * @param presence the share of the rows in which it is not null, as last analyzed
 * @param distinctValues as last analyzed
 */
public record Column(
        String name,
        SqlType type,
        SqlType propertyType,
        String dataType,
        boolean notNull,
        double presence,
        double distinctValues,
        @Nullable String comment) {}
