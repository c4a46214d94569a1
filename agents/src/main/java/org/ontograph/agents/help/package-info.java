/** Procedures that help an agent to write a query, and to repair one that fails or finds nothing. */
@NullMarked
package org.ontograph.agents.help;

import org.jspecify.annotations.NullMarked;
