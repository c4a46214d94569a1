/** Reads and writes a graph as the JSON lines of {@code apoc.export.json}. */
@NullMarked
package org.ontograph.transfer.json;

import org.jspecify.annotations.NullMarked;
