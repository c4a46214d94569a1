/** Sums of products over sparse matrices of integers, on all cores. Knows neither values nor the store. */
@NullMarked
package org.ontograph.cypher.runtime.count.matrix;

import org.jspecify.annotations.NullMarked;
