/** The built-in and APOC functions, called through the engine. */
@NullMarked
package org.ontograph.tests.function;

import org.jspecify.annotations.NullMarked;
