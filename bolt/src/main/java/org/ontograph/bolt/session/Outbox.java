package org.ontograph.bolt.session;

import org.ontograph.packstream.PackWriter;

/** Gathers replies, so that they leave in few writes, and holds the session back while its client does not read. */
final class Outbox {
    private static final int FLUSH_BYTES = 64 << 10;

    private final Peer peer;
    private PackWriter pending = new PackWriter();

    Outbox(Peer peer) {
        this.peer = peer;
    }

    PackWriter writer() {
        return pending;
    }

    void flush() {
        if (pending.size() > 0) {
            peer.send(pending.toByteArray());
            pending = new PackWriter();
        }
    }

    /** Sends what has piled up. {@code checkStopped} throws to end the wait for the client. */
    void relieve(Runnable checkStopped) {
        if (pending.size() >= FLUSH_BYTES) {
            flush();
        }
        while (!peer.hasRoom()) {
            checkStopped.run();
            peer.awaitRoom();
        }
    }
}
