/** The procedures that deal with indexes, constraints and names, and how Neo4j words those. */
@NullMarked
package org.ontograph.compat.schema;

import org.jspecify.annotations.NullMarked;
