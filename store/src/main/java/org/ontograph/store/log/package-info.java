/**
 * Follows a graph's change log. Whatever is derived from the tables is fresh or not by the one {@link
 * org.ontograph.store.log.ChangeHistory} that matches a statement's snapshot.
 */
@NullMarked
package org.ontograph.store.log;

import org.jspecify.annotations.NullMarked;
