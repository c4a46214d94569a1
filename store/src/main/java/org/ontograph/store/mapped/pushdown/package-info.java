/**
 * Turns runs of a plan's steps into SQL on mapped tables. A pattern becomes one flat join for each choice of tables that
 * could match it, and PostgreSQL orders the joins. Only what means the same in SQL is translated.
 */
@NullMarked
package org.ontograph.store.mapped.pushdown;

import org.jspecify.annotations.NullMarked;
