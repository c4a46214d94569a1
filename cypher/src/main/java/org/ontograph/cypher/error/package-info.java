/** The errors a statement can end in, each with Neo4j's status code and a SQLSTATE. */
@NullMarked
package org.ontograph.cypher.error;

import org.jspecify.annotations.NullMarked;
