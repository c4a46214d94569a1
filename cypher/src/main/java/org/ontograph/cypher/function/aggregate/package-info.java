/** The built-in aggregates, and the state that each keeps for a group. */
@NullMarked
package org.ontograph.cypher.function.aggregate;

import org.jspecify.annotations.NullMarked;
