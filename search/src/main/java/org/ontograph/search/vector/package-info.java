/** Vector indexes from Cypher. The search itself is an SQL function of each index, which SQL users share. */
@NullMarked
package org.ontograph.search.vector;

import org.jspecify.annotations.NullMarked;
