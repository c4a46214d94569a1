/** An inverted index in memory, made from stored tokens, on which Lucene matches and ranks. */
@NullMarked
package org.ontograph.search.text.memory;

import org.jspecify.annotations.NullMarked;
