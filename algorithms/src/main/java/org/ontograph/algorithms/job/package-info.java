/** The threads, memory and progress of one computation, and the settings that a call gives it. */
@NullMarked
package org.ontograph.algorithms.job;

import org.jspecify.annotations.NullMarked;
