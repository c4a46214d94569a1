/** Algorithms that give each node a score of its importance. */
@NullMarked
package org.ontograph.algorithms.centrality;

import org.jspecify.annotations.NullMarked;
