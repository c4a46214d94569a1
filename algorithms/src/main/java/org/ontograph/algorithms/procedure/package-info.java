/** The procedures and functions named {@code gds.*}. Each mode is written here once, for all algorithms. */
@NullMarked
package org.ontograph.algorithms.procedure;

import org.jspecify.annotations.NullMarked;
