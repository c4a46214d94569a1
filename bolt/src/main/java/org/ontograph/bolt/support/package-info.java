/** The small things that all parts of the listener use: addresses, secrets and threads. */
@NullMarked
package org.ontograph.bolt.support;

import org.jspecify.annotations.NullMarked;
