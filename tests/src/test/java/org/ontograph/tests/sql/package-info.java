/** Tests of the SQL functions that run Cypher. */
@NullMarked
package org.ontograph.tests.sql;

import org.jspecify.annotations.NullMarked;
