/** The benchmark: it starts the servers, loads the graphs, times each row on each side in turn, and reports. */
@NullMarked
package org.ontograph.bench;

import org.jspecify.annotations.NullMarked;
