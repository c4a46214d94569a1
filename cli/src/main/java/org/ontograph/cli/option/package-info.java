/** Values that the flags of several commands take. */
@NullMarked
package org.ontograph.cli.option;

import org.jspecify.annotations.NullMarked;
