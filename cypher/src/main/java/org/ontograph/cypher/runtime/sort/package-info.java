/** Sorting: by radix in memory, and by merging runs beyond it. */
@NullMarked
package org.ontograph.cypher.runtime.sort;

import org.jspecify.annotations.NullMarked;
