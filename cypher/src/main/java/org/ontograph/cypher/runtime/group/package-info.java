/** Grouping and DISTINCT: by hashing in memory, and partition by partition beyond it. */
@NullMarked
package org.ontograph.cypher.runtime.group;

import org.jspecify.annotations.NullMarked;
