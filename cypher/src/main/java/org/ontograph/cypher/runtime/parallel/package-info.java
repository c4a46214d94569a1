/** Helper threads for work on arrays, with the memory that it takes. */
@NullMarked
package org.ontograph.cypher.runtime.parallel;

import org.jspecify.annotations.NullMarked;
