/** Runs SQL in the ways that pgjdbc and PL/Java's driver have in common. */
@NullMarked
package org.ontograph.store.sql;

import org.jspecify.annotations.NullMarked;
