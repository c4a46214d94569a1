/** How many rows a pattern or a step gives: the one model behind join ordering, EXPLAIN and og_estimate. */
@NullMarked
package org.ontograph.cypher.planner.cardinality;

import org.jspecify.annotations.NullMarked;
