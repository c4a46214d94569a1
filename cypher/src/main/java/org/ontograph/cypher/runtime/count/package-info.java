/** Counts and sums the matches of a pattern without listing them. */
@NullMarked
package org.ontograph.cypher.runtime.count;

import org.jspecify.annotations.NullMarked;
