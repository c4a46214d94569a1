/** Checks what a statement assumes of the graph against what the graph holds, and names the repair. */
@NullMarked
package org.ontograph.agents.check;

import org.jspecify.annotations.NullMarked;
