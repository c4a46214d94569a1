/** Estimates a graph's counts, degrees and property values from small samples of its tables. */
@NullMarked
package org.ontograph.store.statistics;

import org.jspecify.annotations.NullMarked;
