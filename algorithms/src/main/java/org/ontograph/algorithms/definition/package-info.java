/** Each algorithm as a call sees it: its settings, its columns, and what it adds to a graph. */
@NullMarked
package org.ontograph.algorithms.definition;

import org.jspecify.annotations.NullMarked;
