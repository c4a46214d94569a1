/**
 * How functions are declared. A family of functions is an enum with a constant for each, and one switch for their
 * bodies: the compiler then finds a missing body, and a cold JVM links no lambda per function.
 */
@NullMarked
package org.ontograph.cypher.function.declare;

import org.jspecify.annotations.NullMarked;
