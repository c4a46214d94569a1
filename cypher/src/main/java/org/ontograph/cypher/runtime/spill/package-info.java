/** Rows on disk, for operators that hold more of them than a statement's memory does. */
@NullMarked
package org.ontograph.cypher.runtime.spill;

import org.jspecify.annotations.NullMarked;
