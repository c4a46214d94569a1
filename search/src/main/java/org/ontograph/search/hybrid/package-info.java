/** One search that fuses vector, full-text and graph-distance ranks. */
@NullMarked
package org.ontograph.search.hybrid;

import org.jspecify.annotations.NullMarked;
