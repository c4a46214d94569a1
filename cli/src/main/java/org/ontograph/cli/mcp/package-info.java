/** The {@code mcp} command: flags and variables in, a running MCP server out. */
@NullMarked
package org.ontograph.cli.mcp;

import org.jspecify.annotations.NullMarked;
