/** Loads rows into a graph's tables through COPY. The tables' triggers hold them to every rule of the graph. */
@NullMarked
package org.ontograph.transfer.copy;

import org.jspecify.annotations.NullMarked;
