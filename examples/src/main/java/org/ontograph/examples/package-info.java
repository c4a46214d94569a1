/** The examples' steps. They play an agent's part, and reach the graph only through an MCP server's tools. */
@NullMarked
package org.ontograph.examples;

import org.jspecify.annotations.NullMarked;
