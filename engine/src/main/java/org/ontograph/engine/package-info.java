/** Runs statements: text in, rows out, on any JDBC connection to the database. */
@NullMarked
package org.ontograph.engine;

import org.jspecify.annotations.NullMarked;
