/** Reads a mapped graph for the operators, a batch at a time: handles, their ids, and the SQL that finds and loads them. */
@NullMarked
package org.ontograph.store.mapped.read;

import org.jspecify.annotations.NullMarked;
