/** Splits text into terms, for documents and for queries alike, with Lucene's analyzers and query parser. */
@NullMarked
package org.ontograph.search.text.analysis;

import org.jspecify.annotations.NullMarked;
