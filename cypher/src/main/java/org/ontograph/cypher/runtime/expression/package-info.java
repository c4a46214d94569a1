/** Compiles expressions into evaluators: the one evaluator of reads and writes. */
@NullMarked
package org.ontograph.cypher.runtime.expression;

import org.jspecify.annotations.NullMarked;
