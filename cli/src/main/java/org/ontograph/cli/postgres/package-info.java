/** A private PostgreSQL, for {@code ontograph dev} and for the tests: finding its programs, running it, installing. */
@NullMarked
package org.ontograph.cli.postgres;

import org.jspecify.annotations.NullMarked;
