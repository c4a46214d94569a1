/** The MCP server, and the examples that go through it. */
@NullMarked
package org.ontograph.tests.mcp;

import org.jspecify.annotations.NullMarked;
