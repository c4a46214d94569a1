/** Data in and out: import, export and LOAD CSV. */
@NullMarked
package org.ontograph.tests.transfer;

import org.jspecify.annotations.NullMarked;
