/** Named projections, as files that every backend maps. They last until they are dropped, or the scratch folder is emptied. */
@NullMarked
package org.ontograph.algorithms.catalog;

import org.jspecify.annotations.NullMarked;
