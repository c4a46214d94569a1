/** Reads and writes a graph as GraphML. */
@NullMarked
package org.ontograph.transfer.graphml;

import org.jspecify.annotations.NullMarked;
