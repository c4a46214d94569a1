/** The listener, as drivers, operators and faults meet it. */
@NullMarked
package org.ontograph.tests.listener;

import org.jspecify.annotations.NullMarked;
