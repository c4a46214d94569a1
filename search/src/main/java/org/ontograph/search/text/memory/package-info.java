/**
 * An inverted index in memory, made from stored tokens, on which Lucene matches and ranks. Most are made for a single
 * search, which Lucene's own writer and directory take several times as long for.
 */
@NullMarked
package org.ontograph.search.text.memory;

import org.jspecify.annotations.NullMarked;
