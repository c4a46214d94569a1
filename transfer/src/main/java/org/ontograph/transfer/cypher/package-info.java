/** Reads and writes graphs in Cypher: through the engine, over Bolt, and as scripts. */
@NullMarked
package org.ontograph.transfer.cypher;

import org.jspecify.annotations.NullMarked;
