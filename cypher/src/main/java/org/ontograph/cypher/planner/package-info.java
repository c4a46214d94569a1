/** Turns a checked statement into a plan: names its variables, orders its patterns, and drops work nobody can see. */
@NullMarked
package org.ontograph.cypher.planner;

import org.jspecify.annotations.NullMarked;
