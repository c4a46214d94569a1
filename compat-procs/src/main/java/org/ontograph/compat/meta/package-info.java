/** Describes what a graph holds: {@code apoc.meta.*}, {@code db.schema.*} and the names in use. */
@NullMarked
package org.ontograph.compat.meta;

import org.jspecify.annotations.NullMarked;
