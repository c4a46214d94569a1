package org.ontograph.bolt.session;

import java.net.InetSocketAddress;

/** The network's side of a session. Any thread may use it. */
public interface Peer {
    InetSocketAddress remoteAddress();

    InetSocketAddress localAddress();

    void send(byte[] messages);

    /** Waits a moment for the client to read what was sent; true once more may be sent, or the client is gone. */
    boolean awaitRoom();

    void setReading(boolean reading);

    /** Until a client has logged in, it has little time and small messages. */
    void setLoggedIn(boolean loggedIn);

    /** Closes the connection once what was sent has left. */
    void close();
}
