/** Cypher's built-in functions and aggregates, and the builder that declares a function. */
@NullMarked
package org.ontograph.cypher.function;

import org.jspecify.annotations.NullMarked;
