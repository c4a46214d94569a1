/** The parts of a packed graph: how each is read from the tables, laid out in bytes, and read from those. */
@NullMarked
package org.ontograph.store.packed.part;

import org.jspecify.annotations.NullMarked;
