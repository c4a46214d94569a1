/** Algorithms that find similar nodes, and that turn nodes into vectors. */
@NullMarked
package org.ontograph.algorithms.similarity;

import org.jspecify.annotations.NullMarked;
