/** Cypher's values and types, and what the language defines on them: equality, order and arithmetic. */
@NullMarked
package org.ontograph.cypher.value;

import org.jspecify.annotations.NullMarked;
