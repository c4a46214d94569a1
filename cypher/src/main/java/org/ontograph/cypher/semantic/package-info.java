/** Checks a parsed statement as Neo4j does before it runs one, and spells out its shorthands for the planner. */
@NullMarked
package org.ontograph.cypher.semantic;

import org.jspecify.annotations.NullMarked;
