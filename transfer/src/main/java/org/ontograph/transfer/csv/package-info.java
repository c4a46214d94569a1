/** Reads a graph from CSV files with the headers of {@code neo4j-admin database import}. */
@NullMarked
package org.ontograph.transfer.csv;

import org.jspecify.annotations.NullMarked;
