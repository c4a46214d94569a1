/** Reads CSV files, for LOAD CSV and for the import command. */
@NullMarked
package org.ontograph.engine.csv;

import org.jspecify.annotations.NullMarked;
