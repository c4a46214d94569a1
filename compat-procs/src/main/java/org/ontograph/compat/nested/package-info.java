/** The APOC procedures that run statements given as text. */
@NullMarked
package org.ontograph.compat.nested;

import org.jspecify.annotations.NullMarked;
