/** Seeded random graphs and queries, each query with one right answer, which every way of running it must give. */
@NullMarked
package org.ontograph.tests.generated;

import org.jspecify.annotations.NullMarked;
