/** The operators that compute, drop, order, group and multiply rows, and those that run other plans for them. */
@NullMarked
package org.ontograph.cypher.runtime.row;

import org.jspecify.annotations.NullMarked;
