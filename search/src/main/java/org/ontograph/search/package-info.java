/** Vector, full-text and hybrid search: their procedures, and what the index commands need. */
@NullMarked
package org.ontograph.search;

import org.jspecify.annotations.NullMarked;
