package org.ontograph.store.read;

import java.util.function.Supplier;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.store.catalog.GraphCatalog;
import org.ontograph.store.catalog.Predicates;
import org.ontograph.store.catalog.Tables;
import org.ontograph.store.entity.Entities;
import org.ontograph.store.sql.Sql;

/**
 * What every read of one statement needs.
 *
 * @param topologySql for a read of nothing but ids, ends and types, which changes of properties need not be sent for
 * @param rowSecurity whether a policy hides nodes or relationships from the current role
 */
public record ReadScope(
        Sql sql, Sql topologySql, Supplier<GraphCatalog> catalog, Entities entities, boolean rowSecurity) {
    Tables tables() {
        return catalog.get().tables();
    }

    /** The rows that the role may see, for a FROM clause. A relationship is hidden with either of its ends. */
    public String visible(Entity entity) {
        Tables tables = tables();
        return entity == Entity.RELATIONSHIP && rowSecurity
                ? "(SELECT * FROM " + tables.relationship() + " r WHERE " + Predicates.endsAreVisible(tables, "r") + ")"
                : tables.of(entity);
    }
}
