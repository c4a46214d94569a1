package org.ontograph.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.store.pushdown.StoredView;

/**
 * What a view of a query is made of.
 *
 * @param sql the whole query, if SQL can do it
 */
public record ViewDefinition(List<Column> columns, @Nullable String sql) {
    /**
     * @param sqlType what the first rows suggest; null where the SQL has types of its own
     * @param indexed the property that it is, if a stored graph has an index on that
     */
    public record Column(String name, @Nullable String sqlType, StoredView.@Nullable IndexedProperty indexed) {}
}
