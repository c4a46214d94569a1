package org.ontograph.engine;

import java.util.List;
import org.ontograph.cypher.result.QueryType;
import org.ontograph.cypher.value.MapValue;

/**
 * How a statement would run.
 *
 * @param sql the statements that parts of the plan became, in the plan's order
 * @param plan the tree of operators, as Bolt gives it
 */
public record Explanation(List<String> columns, QueryType type, List<String> sql, MapValue plan) {}
