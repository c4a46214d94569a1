/** The {@code example} command: starts an MCP server and runs an example's steps through it. */
@NullMarked
package org.ontograph.cli.example;

import org.jspecify.annotations.NullMarked;
