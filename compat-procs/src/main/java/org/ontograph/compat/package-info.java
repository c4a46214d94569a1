/** Neo4j's procedures on a graph, and APOC's procedures and functions. */
@NullMarked
package org.ontograph.compat;

import org.jspecify.annotations.NullMarked;
