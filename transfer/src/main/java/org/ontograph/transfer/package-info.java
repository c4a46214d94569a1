/** Moves whole graphs: a {@link org.ontograph.transfer.GraphSource} streams into a {@link org.ontograph.transfer.GraphSink}. */
@NullMarked
package org.ontograph.transfer;

import org.jspecify.annotations.NullMarked;
