/** The operators that change the graph, and count what they change. */
@NullMarked
package org.ontograph.cypher.runtime.write;

import org.jspecify.annotations.NullMarked;
