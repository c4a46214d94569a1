/** Graphs in PostgreSQL: a {@link org.ontograph.store.Store} for each connection, and a session for each statement. */
@NullMarked
package org.ontograph.store;

import org.jspecify.annotations.NullMarked;
