/** Loads rows into a graph's tables through COPY. */
@NullMarked
package org.ontograph.transfer.copy;

import org.jspecify.annotations.NullMarked;
