/** The commands that create, drop and list indexes and constraints. */
@NullMarked
package org.ontograph.commands.schema;

import org.jspecify.annotations.NullMarked;
