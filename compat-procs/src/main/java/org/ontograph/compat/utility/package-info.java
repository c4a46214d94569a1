/** The APOC procedures that compute from their arguments and change nothing. */
@NullMarked
package org.ontograph.compat.utility;

import org.jspecify.annotations.NullMarked;
