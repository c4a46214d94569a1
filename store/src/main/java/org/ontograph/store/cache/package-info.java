/** The bounded cache that the engine and the listener keep things in. */
@NullMarked
package org.ontograph.store.cache;

import org.jspecify.annotations.NullMarked;
