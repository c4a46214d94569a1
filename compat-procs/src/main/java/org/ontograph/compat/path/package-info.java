/** The APOC procedures that walk the graph, a frontier at a time. */
@NullMarked
package org.ontograph.compat.path;

import org.jspecify.annotations.NullMarked;
