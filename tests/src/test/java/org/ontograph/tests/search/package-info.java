/** Vector, full-text and hybrid search, beyond what the recorded cases show. */
@NullMarked
package org.ontograph.tests.search;

import org.jspecify.annotations.NullMarked;
