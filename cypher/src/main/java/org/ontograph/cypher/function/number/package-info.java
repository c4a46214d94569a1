/** The built-in functions on numbers, points and vectors. */
@NullMarked
package org.ontograph.cypher.function.number;

import org.jspecify.annotations.NullMarked;
