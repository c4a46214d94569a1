/** Full-text indexes: PostgreSQL stores each entity's tokens and finds them with GIN, and Lucene ranks them. */
@NullMarked
package org.ontograph.search.text;

import org.jspecify.annotations.NullMarked;
