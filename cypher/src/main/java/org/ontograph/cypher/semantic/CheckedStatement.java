package org.ontograph.cypher.semantic;

import java.util.List;
import java.util.Set;
import org.ontograph.cypher.ast.Statement;
import org.ontograph.cypher.error.Notification;
import org.ontograph.cypher.result.QueryType;

/**
 * A statement that is fit to plan.
 *
 * @param parameters those that it needs a value for
 * @param namesRead the labels, types and property keys that it looks for and does not itself write
 * @param graphs those that its USE clauses name
 */
public record CheckedStatement(
        Statement statement,
        List<String> columns,
        QueryType type,
        Set<String> parameters,
        List<Notification> notifications,
        List<GraphName> namesRead,
        List<String> graphs) {}
