package org.ontograph.bolt.session;

import java.net.InetSocketAddress;

/** The network's side of a session. Any thread may use it. */
public interface Peer {
    InetSocketAddress remoteAddress();

    InetSocketAddress localAddress();

    void send(byte[] messages);

    /** Whether the client has read enough for more to be sent, or is gone. */
    boolean hasRoom();

    /** Waits a moment for room. */
    void awaitRoom();

    void setReading(boolean reading);

    /** Until a client has logged in, it has little time and small messages. */
    void setLoggedIn(boolean loggedIn);

    /** Closes the connection once what was sent has left. */
    void close();
}
