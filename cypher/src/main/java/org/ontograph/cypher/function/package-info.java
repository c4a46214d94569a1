/** Cypher's built-in functions, a family to an enum. {@link org.ontograph.cypher.function.BuiltIns} lists them all. */
@NullMarked
package org.ontograph.cypher.function;

import org.jspecify.annotations.NullMarked;
