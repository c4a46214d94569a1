/** HTTP/1.1 on Netty, as blocking exchanges that a worker answers. */
@NullMarked
package org.ontograph.bolt.http;

import org.jspecify.annotations.NullMarked;
