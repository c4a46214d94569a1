/** How a subcommand tells the user what went wrong. */
@NullMarked
package org.ontograph.cli.error;

import org.jspecify.annotations.NullMarked;
