/** The built-in functions that make, truncate and measure temporal values. The default time zone is UTC. */
@NullMarked
package org.ontograph.cypher.function.temporal;

import org.jspecify.annotations.NullMarked;
