/** Tests of the procedures and commands, for what a recorded answer cannot show. */
@NullMarked
package org.ontograph.tests.compat;

import org.jspecify.annotations.NullMarked;
