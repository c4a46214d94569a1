/** Gives a test a fresh graph in a real PostgreSQL, behind a real listener, on each host. See {@link OnBothHosts}. */
@NullMarked
package org.ontograph.tests.harness;

import org.jspecify.annotations.NullMarked;
