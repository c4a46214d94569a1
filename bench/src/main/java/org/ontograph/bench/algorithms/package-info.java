/** Times the graph algorithms beside Neo4j's Graph Data Science library, on a generated social network. */
@NullMarked
package org.ontograph.bench.algorithms;

import org.jspecify.annotations.NullMarked;
