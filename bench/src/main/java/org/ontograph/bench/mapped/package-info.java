/** Times Cypher on mapped tables beside SQL that was written for each read. */
@NullMarked
package org.ontograph.bench.mapped;

import org.jspecify.annotations.NullMarked;
