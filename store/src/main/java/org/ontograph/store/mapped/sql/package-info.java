/** Writes SQL on mapped tables: their joins, and their typed values as Cypher sees and compares them. */
@NullMarked
package org.ontograph.store.mapped.sql;

import org.jspecify.annotations.NullMarked;
