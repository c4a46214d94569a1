/** The graph in memory must give the answers that SQL gives, whatever is written meanwhile. */
@NullMarked
package org.ontograph.tests.packed;

import org.jspecify.annotations.NullMarked;
