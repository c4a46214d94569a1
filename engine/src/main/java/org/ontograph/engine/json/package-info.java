/**
 * Cypher's values as JSON that jsonb keeps exactly, for callers in SQL. What JSON has is plain JSON; anything else is
 * an object with a {@code "$type"}.
 */
@NullMarked
package org.ontograph.engine.json;

import org.jspecify.annotations.NullMarked;
