/** The {@code import} and {@code export} commands. */
@NullMarked
package org.ontograph.cli.transfer;

import org.jspecify.annotations.NullMarked;
