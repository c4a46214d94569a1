/** Algorithms that find paths and trees. */
@NullMarked
package org.ontograph.algorithms.path;

import org.jspecify.annotations.NullMarked;
