/** The Bolt listener: what a program needs to configure, start and stop one. */
@NullMarked
package org.ontograph.bolt;

import org.jspecify.annotations.NullMarked;
