/** What vector and full-text search have in common: finding an index, and giving its hits as rows. */
@NullMarked
package org.ontograph.search.index;

import org.jspecify.annotations.NullMarked;
