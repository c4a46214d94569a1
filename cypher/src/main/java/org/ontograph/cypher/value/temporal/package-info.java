/** Reads temporal values and durations from ISO 8601 text. */
@NullMarked
package org.ontograph.cypher.value.temporal;

import org.jspecify.annotations.NullMarked;
