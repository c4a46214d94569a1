/** What is declared about a graph: its tables, indexes, constraints and ontology. */
@NullMarked
package org.ontograph.store.catalog;

import org.jspecify.annotations.NullMarked;
