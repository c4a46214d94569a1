/** Tests the candidates of a scan or an expansion by their ids, a batch at a time, when the graph is in memory. */
@NullMarked
package org.ontograph.cypher.runtime.prefilter;

import org.jspecify.annotations.NullMarked;
