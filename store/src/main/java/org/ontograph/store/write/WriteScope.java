package org.ontograph.store.write;

import java.util.function.Supplier;
import org.ontograph.cypher.graph.GraphReader;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.store.catalog.GraphCatalog;
import org.ontograph.store.entity.Entities;
import org.ontograph.store.sql.Sql;

/**
 * What the writes of one statement need.
 *
 * @param sql which does not flush
 * @param snapshot PostgreSQL's, as text, when the statement began
 * @param afterWrites what runs when a statement or an inner transaction that wrote has sent everything
 */
public record WriteScope(
        Sql sql,
        Supplier<GraphCatalog> catalog,
        Entities entities,
        GraphReader reader,
        Guard guard,
        IdBlock nodeIds,
        IdBlock relationshipIds,
        boolean rowSecurity,
        String snapshot,
        Runnable afterWrites) {}
