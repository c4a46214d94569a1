/** Algorithms that put nodes into groups, or measure how tightly they are knit. */
@NullMarked
package org.ontograph.algorithms.community;

import org.jspecify.annotations.NullMarked;
