/** Turns the text of a statement into its syntax tree, by recursive descent. It reads Cypher 5 and 25. */
@NullMarked
package org.ontograph.cypher.parse;

import org.jspecify.annotations.NullMarked;
