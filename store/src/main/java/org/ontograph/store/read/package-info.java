/** Reads a graph's tables, with one SQL statement for each batch. */
@NullMarked
package org.ontograph.store.read;

import org.jspecify.annotations.NullMarked;
