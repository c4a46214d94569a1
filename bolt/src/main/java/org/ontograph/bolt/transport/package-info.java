/** From sockets to whole messages and back: TLS, WebSocket, the way to HTTP, the handshake and framing, on Netty. */
@NullMarked
package org.ontograph.bolt.transport;

import org.jspecify.annotations.NullMarked;
