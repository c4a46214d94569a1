/** PackStream, the binary encoding of values in Bolt, and the framing of its messages. */
@NullMarked
package org.ontograph.packstream;

import org.jspecify.annotations.NullMarked;
