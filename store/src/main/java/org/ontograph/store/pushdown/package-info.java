/**
 * Turns runs of a plan's steps into single SQL statements. Only what means exactly the same in SQL is translated. Where
 * that depends on the values, the statement reports its doubt, and the steps run in Java after all.
 */
@NullMarked
package org.ontograph.store.pushdown;

import org.jspecify.annotations.NullMarked;
