/** Runs a plan: compiles its steps into operators over batches of rows, and drives them. */
@NullMarked
package org.ontograph.cypher.runtime;

import org.jspecify.annotations.NullMarked;
