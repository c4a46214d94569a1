/** The page that shows a graph in a browser. Its scripts are resources of this package. */
@NullMarked
package org.ontograph.page;

import org.jspecify.annotations.NullMarked;
