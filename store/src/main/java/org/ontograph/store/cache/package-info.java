/**
 * A graph in memory, for statements that only read. An {@link org.ontograph.store.cache.Image} never changes, and is
 * used only by a statement whose snapshot sees exactly the writes that it holds. The change log tells which those are,
 * and a newer image shares with the older all the pages that they did not touch.
 */
@NullMarked
package org.ontograph.store.cache;

import org.jspecify.annotations.NullMarked;
