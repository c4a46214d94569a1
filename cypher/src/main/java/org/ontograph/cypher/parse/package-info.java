/** Turns the text of a statement into its syntax tree, with Neo4j's Cypher 25 grammar. */
@NullMarked
package org.ontograph.cypher.parse;

import org.jspecify.annotations.NullMarked;
