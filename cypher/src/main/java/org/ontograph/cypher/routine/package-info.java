/** Functions and procedures as the language sees them: signatures, bodies, and the library that names them. */
@NullMarked
package org.ontograph.cypher.routine;

import org.jspecify.annotations.NullMarked;
