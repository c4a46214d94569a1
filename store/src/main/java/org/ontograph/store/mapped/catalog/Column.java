package org.ontograph.store.mapped.catalog;

import org.jspecify.annotations.Nullable;
import org.ontograph.store.sql.SqlText;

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
        boolean isDomain,
        boolean notNull,
        double presence,
        double distinctValues,
        @Nullable String comment) {

    /** SQL for its value in a row. The operators of enums take no domain. */
    public String in(String alias) {
        String column = alias + "." + SqlText.identifier(name);
        return isDomain && type.is(ColumnKind.ENUM) ? column + "::" + type.name() : column;
    }
}
