/** Graph algorithms under the names of Neo4j's Graph Data Science library. */
@NullMarked
package org.ontograph.algorithms;

import org.jspecify.annotations.NullMarked;
