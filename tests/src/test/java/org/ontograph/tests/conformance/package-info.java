/**
 * Replays the openCypher TCK and the answers recorded from Neo4j, over Bolt and on each host. The system property
 * {@code ontograph.only} is a regular expression that picks scenarios and cases by file and name.
 */
@NullMarked
package org.ontograph.tests.conformance;

import org.jspecify.annotations.NullMarked;
