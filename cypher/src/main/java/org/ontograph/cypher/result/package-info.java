/** What a running statement gives its caller. */
@NullMarked
package org.ontograph.cypher.result;

import org.jspecify.annotations.NullMarked;
