package org.ontograph.bolt.session;

import java.time.Duration;
import org.ontograph.packstream.PackWriter;

/** Gathers replies, so that they leave in few writes, and holds the session back while its client does not read. */
final class ReplyBuffer {
    private static final int FLUSH_BYTES = 64 << 10;

    /** An empty frame between messages, which drivers pass over. */
    private static final byte[] NOOP = {0, 0};

    private final Peer peer;
    private volatile long sentAt = System.nanoTime();
    private PackWriter pending = new PackWriter();

    ReplyBuffer(Peer peer) {
        this.peer = peer;
    }

    PackWriter writer() {
        return pending;
    }

    void flush() {
        if (pending.size() > 0) {
            peer.send(pending.toByteArray());
            sentAt = System.nanoTime();
            pending = new PackWriter();
        }
    }

    /** Sends a keep-alive if work has gone on for so long without a word. For any thread. */
    void keepAlive(long busySince, Duration silence) {
        long now = System.nanoTime();
        if (Math.min(now - busySince, now - sentAt) >= silence.toNanos() && peer.hasRoom()) {
            sentAt = now;
            peer.send(NOOP);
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
