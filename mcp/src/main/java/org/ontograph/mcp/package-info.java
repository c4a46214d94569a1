/** Serves an agent's tools over the Model Context Protocol, on standard streams or over HTTP. */
@NullMarked
package org.ontograph.mcp;

import org.jspecify.annotations.NullMarked;
