/** APOC's functions, a family to an enum. A body reports bad input with any exception of the JDK. */
@NullMarked
package org.ontograph.compat.function;

import org.jspecify.annotations.NullMarked;
