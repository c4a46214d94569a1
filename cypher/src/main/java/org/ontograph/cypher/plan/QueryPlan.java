package org.ontograph.cypher.plan;

import java.util.List;

/** The plan of a whole statement, and the variables that hold its columns. */
public record QueryPlan(Plan root, List<String> results) {}
