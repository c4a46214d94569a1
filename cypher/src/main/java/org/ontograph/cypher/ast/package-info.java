/** Statements as trees of records. Nodes carry no positions, so equal text gives equal trees. */
@NullMarked
package org.ontograph.cypher.ast;

import org.jspecify.annotations.NullMarked;
