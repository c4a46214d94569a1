package org.ontograph.bolt.session;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.ontograph.bolt.message.MessageParser;
import org.ontograph.cypher.error.CypherException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Takes a connection's messages from the network, and gives them to its session in order, on a worker. RESET and the
 * end of the connection overtake the queue: they stop the running work at once.
 */
public final class Mailbox {
    private static final Logger LOG = LoggerFactory.getLogger(Mailbox.class);

    /** Above this the network stops reading. A message counts for more than its bytes, since tiny ones cost too. */
    private static final long MAX_QUEUED_BYTES = 1 << 20;

    private static final int MESSAGE_OVERHEAD_BYTES = 64;

    private final Session session;
    private final Peer peer;
    private final Executor workers;
    private final Consumer<Mailbox> onClosed;
    private final Deque<byte[]> queue = new ArrayDeque<>();
    private long queuedBytes;
    private boolean working;
    private long workingSince;
    private boolean disconnected;
    private @Nullable CypherException refusal;

    Mailbox(Session session, Peer peer, Executor workers, Consumer<Mailbox> onClosed) {
        this.session = session;
        this.peer = peer;
        this.workers = workers;
        this.onClosed = onClosed;
    }

    /** Queues a message. Work starts with {@link #deliver}, so that messages sent together are seen together. */
    public synchronized void add(byte[] message) {
        if (MessageParser.isReset(message)) {
            session.interrupt();
        }
        queue.add(message);
        weigh(message.length + MESSAGE_OVERHEAD_BYTES);
    }

    /** Drivers send RESET, BEGIN and COMMIT on their own and wait; most need no backend, and so no change of thread. */
    public synchronized void deliver() {
        if (!working && queue.size() == 1 && peer.hasRoom() && session.canAnswerAtOnce(queue.getFirst())) {
            disconnected = !session.handle(requireNonNull(take()), false);
            session.flush();
        }
        if (!queue.isEmpty() || disconnected || (!working && session.hasBackendToRelease())) {
            wake();
        }
    }

    /** Ends the connection with a failure, after the messages that came before it. */
    public synchronized void refuse(CypherException failure) {
        refusal = failure;
        wake();
    }

    public synchronized void disconnect() {
        disconnected = true;
        session.interrupt();
        wake();
    }

    Optional<Transaction> transaction() {
        return session.transaction();
    }

    synchronized void tick(boolean draining) {
        if (working && !disconnected) {
            session.keepAlive(workingSince);
        }
        if (session.enforceStop()) {
            wake();
        } else if (draining && !working && queue.isEmpty() && transaction().isEmpty()) {
            disconnect();
        }
    }

    private void wake() {
        if (!working) {
            working = true;
            workingSince = System.nanoTime();
            workers.execute(this::work);
        }
    }

    private void work() {
        try {
            do {
                for (byte[] message = take(); message != null; message = take()) {
                    if (!session.handle(message, isFetchNext())) {
                        end();
                        return;
                    }
                }
                session.settle();
            } while (!rest());
        } catch (RuntimeException | Error e) {
            LOG.error("A connection was closed after an unexpected failure", e);
            end();
        }
    }

    private synchronized byte @Nullable [] take() {
        byte[] message = disconnected ? null : queue.poll();
        if (message != null) {
            weigh(-message.length - MESSAGE_OVERHEAD_BYTES);
        }
        return message;
    }

    private synchronized boolean isFetchNext() {
        return !queue.isEmpty() && MessageParser.isFetch(queue.getFirst());
    }

    /** False if more messages have come. A mailbox that has ended stays working, so that nothing wakes it. */
    private boolean rest() {
        CypherException failure;
        synchronized (this) {
            if (!disconnected && (refusal == null || !queue.isEmpty())) {
                working = !queue.isEmpty();
                return !working;
            }
            failure = refusal;
        }
        if (failure != null) {
            session.fail(failure);
        }
        end();
        return true;
    }

    private void end() {
        try {
            session.close();
        } finally {
            peer.close();
            onClosed.accept(this);
        }
    }

    private void weigh(long bytes) {
        boolean wasFull = queuedBytes > MAX_QUEUED_BYTES;
        queuedBytes += bytes;
        if (wasFull != (queuedBytes > MAX_QUEUED_BYTES)) {
            peer.setReading(wasFull);
        }
    }
}
