/** What all operators are made of: streams of rows, the state of a run, and the ways to map, multiply and fold rows. */
@NullMarked
package org.ontograph.cypher.runtime.flow;

import org.jspecify.annotations.NullMarked;
