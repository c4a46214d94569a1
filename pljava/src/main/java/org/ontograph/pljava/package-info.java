/** The static methods that PostgreSQL calls through PL/Java. */
@NullMarked
package org.ontograph.pljava;

import org.jspecify.annotations.NullMarked;
