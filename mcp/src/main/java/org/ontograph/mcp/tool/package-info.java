/** The tools that an agent calls. They reach the graph as any Bolt client does, and know no transport. */
@NullMarked
package org.ontograph.mcp.tool;

import org.jspecify.annotations.NullMarked;
