/** The operators that follow trails of many relationships: every trail, the nodes that they reach, or the shortest. */
@NullMarked
package org.ontograph.cypher.runtime.path;

import org.jspecify.annotations.NullMarked;
