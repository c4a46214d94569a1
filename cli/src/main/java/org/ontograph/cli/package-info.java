/** The {@code ontograph} command: each subcommand has a package of its own. */
@NullMarked
package org.ontograph.cli;

import org.jspecify.annotations.NullMarked;
