/** {@code ontograph dev}: a private PostgreSQL with Ontograph, the examples and a listener, in one command. */
@NullMarked
package org.ontograph.cli.dev;

import org.jspecify.annotations.NullMarked;
