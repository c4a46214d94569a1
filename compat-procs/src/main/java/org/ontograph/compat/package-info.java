/** What Neo4j's clients expect beside the language: its procedures, APOC's, and the schema and SHOW commands. */
@NullMarked
package org.ontograph.compat;

import org.jspecify.annotations.NullMarked;
