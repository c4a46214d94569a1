/** The commands and procedures that create, drop and list indexes and constraints. */
@NullMarked
package org.ontograph.compat.schema;

import org.jspecify.annotations.NullMarked;
