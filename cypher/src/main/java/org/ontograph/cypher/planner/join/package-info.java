/** The order in which a pattern is matched: access paths, their costs, and the search for the cheapest order. */
@NullMarked
package org.ontograph.cypher.planner.join;

import org.jspecify.annotations.NullMarked;
