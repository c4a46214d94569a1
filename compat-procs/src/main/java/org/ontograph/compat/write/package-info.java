/** The APOC procedures that create, merge and reshape data. */
@NullMarked
package org.ontograph.compat.write;

import org.jspecify.annotations.NullMarked;
