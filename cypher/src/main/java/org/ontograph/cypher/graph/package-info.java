/** What the language needs from a graph. The store implements it. */
@NullMarked
package org.ontograph.cypher.graph;

import org.jspecify.annotations.NullMarked;
