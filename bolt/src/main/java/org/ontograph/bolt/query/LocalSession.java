package org.ontograph.bolt.query;

import io.netty.handler.codec.http.HttpResponseStatus;
import java.net.InetSocketAddress;
import java.util.ArrayDeque;
import java.util.Deque;
import org.ontograph.bolt.backend.Credentials;
import org.ontograph.bolt.http.Exchange;
import org.ontograph.bolt.http.HttpError;
import org.ontograph.bolt.message.Requests;
import org.ontograph.bolt.session.Mailbox;
import org.ontograph.bolt.session.Peer;
import org.ontograph.bolt.session.Sessions;
import org.ontograph.cypher.error.Status;
import org.ontograph.packstream.Frames;

/** The client's end of a Bolt session that has no socket. One thread at a time asks; any may close it. */
final class LocalSession implements AutoCloseable {
    private final Pipe pipe;
    private final Mailbox mailbox;
    private byte[] replies = {};
    private int position;

    LocalSession(Sessions sessions, Exchange exchange) {
        pipe = new Pipe(exchange.remoteAddress(), exchange.localAddress());
        mailbox = sessions.openForRequest(pipe, Requests.VERSION);
    }

    void logIn(Credentials credentials) {
        ask(Requests.hello());
        ask(Requests.logon(credentials.role(), credentials.password()));
    }

    /** Sends a message that one success answers. */
    Reply.Success ask(byte[] message) {
        send(message);
        return next().requireSuccess();
    }

    void send(byte[]... messages) {
        for (byte[] message : messages) {
            mailbox.add(message);
        }
        mailbox.deliver();
    }

    Reply next() {
        byte[] message = {};
        // An empty message only keeps a connection alive.
        while (message.length == 0) {
            if (position == replies.length) {
                replies = pipe.take();
                position = 0;
            }
            message = Frames.payload(replies, position);
            position = Frames.endOfMessage(replies, position);
        }
        return Reply.parse(message);
    }

    /** Stops what is running, and rolls back what is not committed. */
    @Override
    public void close() {
        pipe.close();
        mailbox.disconnect();
    }

    /** Holds the session back while a few batches of its replies are unread. */
    private static final class Pipe implements Peer {
        private static final int MAX_BATCHES = 2;
        private static final long ROOM_WAIT_MILLIS = 50;

        private final InetSocketAddress remoteAddress;
        private final InetSocketAddress localAddress;
        private final Deque<byte[]> batches = new ArrayDeque<>();
        private boolean closed;

        Pipe(InetSocketAddress remoteAddress, InetSocketAddress localAddress) {
            this.remoteAddress = remoteAddress;
            this.localAddress = localAddress;
        }

        synchronized byte[] take() {
            while (batches.isEmpty() && !closed) {
                pause(0);
            }
            if (batches.isEmpty()) {
                throw new HttpError(
                        HttpResponseStatus.SERVICE_UNAVAILABLE,
                        Status.DATABASE_UNAVAILABLE.code(),
                        "The session has ended: the listener is stopping, or its log says why.");
            }
            notifyAll();
            return batches.removeFirst();
        }

        @Override
        public InetSocketAddress remoteAddress() {
            return remoteAddress;
        }

        @Override
        public InetSocketAddress localAddress() {
            return localAddress;
        }

        @Override
        public synchronized void send(byte[] messages) {
            if (!closed) {
                batches.add(messages);
                notifyAll();
            }
        }

        @Override
        public synchronized boolean hasRoom() {
            return batches.size() < MAX_BATCHES || closed;
        }

        @Override
        public synchronized void awaitRoom() {
            if (!hasRoom()) {
                pause(ROOM_WAIT_MILLIS);
            }
        }

        /** A request's messages are few, and in memory already. */
        @Override
        public void setReading(boolean reading) {}

        /** A request's body is not read before its login. */
        @Override
        public void setLoggedIn(boolean loggedIn) {}

        @Override
        public synchronized void close() {
            closed = true;
            notifyAll();
        }

        @SuppressWarnings("WaitNotInLoop") // The callers loop.
        private synchronized void pause(long millis) {
            try {
                wait(millis);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                closed = true;
            }
        }
    }
}
