/** The {@code bolt} command, which runs the listener. */
@NullMarked
package org.ontograph.cli.bolt;

import org.jspecify.annotations.NullMarked;
