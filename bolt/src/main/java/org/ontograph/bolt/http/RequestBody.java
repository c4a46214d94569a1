package org.ontograph.bolt.http;

import io.netty.handler.codec.http.HttpResponseStatus;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.TimeUnit;

/** A request's body, which the network adds to while a worker reads. Little of it is held until it is read. */
final class RequestBody extends InputStream {
    private static final int MAX_HELD_BYTES = 64 << 10;

    private final Runnable onRoom;
    private final Deque<ByteBuffer> pieces = new ArrayDeque<>();
    private int heldBytes;
    private boolean complete;
    private boolean broken;

    RequestBody(Runnable onRoom) {
        this.onRoom = onRoom;
    }

    synchronized void add(byte[] piece, boolean last) {
        if (piece.length > 0) {
            pieces.add(ByteBuffer.wrap(piece));
            heldBytes += piece.length;
        }
        complete = last;
        notifyAll();
    }

    synchronized void breakOff() {
        broken = true;
        notifyAll();
    }

    synchronized boolean isFull() {
        return heldBytes > MAX_HELD_BYTES;
    }

    synchronized boolean isComplete() {
        return complete;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public synchronized int read(byte[] target, int offset, int length) throws IOException {
        awaitPiece();
        if (pieces.isEmpty()) {
            return -1;
        }
        boolean wasFull = isFull();
        ByteBuffer piece = pieces.getFirst();
        int count = Math.min(length, piece.remaining());
        piece.get(target, offset, count);
        heldBytes -= count;
        if (!piece.hasRemaining()) {
            pieces.removeFirst();
        }
        if (wasFull && !isFull()) {
            onRoom.run();
        }
        return count;
    }

    private synchronized void awaitPiece() throws InterruptedIOException {
        long deadline = System.nanoTime() + HttpConnection.PATIENCE.toNanos();
        while (pieces.isEmpty() && !complete) {
            if (broken) {
                throw HttpError.badRequest("the body broke off.");
            }
            if (System.nanoTime() - deadline >= 0) {
                throw HttpError.invalid(HttpResponseStatus.REQUEST_TIMEOUT, "the rest of the body did not come.");
            }
            try {
                TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new InterruptedIOException();
            }
        }
    }
}
