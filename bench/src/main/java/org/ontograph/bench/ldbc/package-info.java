/** LDBC's Social Network Benchmark and LSQB, whose query texts and data the user brings. */
@NullMarked
package org.ontograph.bench.ldbc;

import org.jspecify.annotations.NullMarked;
