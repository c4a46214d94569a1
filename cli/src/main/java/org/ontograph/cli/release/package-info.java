/** The copy of Ontograph that is running. */
@NullMarked
package org.ontograph.cli.release;

import org.jspecify.annotations.NullMarked;
