/** The operators that find nodes and relationships, one step from what a row holds or from nothing. */
@NullMarked
package org.ontograph.cypher.runtime.match;

import org.jspecify.annotations.NullMarked;
