/** The servers that a benchmark starts, and the way to ask them. */
@NullMarked
package org.ontograph.bench.server;

import org.jspecify.annotations.NullMarked;
