/** Makes projections: of labels and types, of two queries, or of the rows that reach an aggregating function. */
@NullMarked
package org.ontograph.algorithms.project;

import org.jspecify.annotations.NullMarked;
