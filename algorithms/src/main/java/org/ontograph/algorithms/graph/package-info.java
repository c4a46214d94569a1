/** A graph as arrays: nodes numbered from 0, their properties as columns, and relationships as compressed sparse rows. */
@NullMarked
package org.ontograph.algorithms.graph;

import org.jspecify.annotations.NullMarked;
