/** The store against a real PostgreSQL: values, reads, writes, plans, rules and concurrency. */
@NullMarked
package org.ontograph.tests.store;

import org.jspecify.annotations.NullMarked;
