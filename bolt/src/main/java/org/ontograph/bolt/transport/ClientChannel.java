package org.ontograph.bolt.transport;

import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.channel.socket.nio.NioSocketChannel;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** A client's socket, to which a worker can write without waking the network's thread. */
@SuppressWarnings(
        "FutureReturnValueIgnored") // A write or close that fails ends the connection, which is all there is to do.
final class ClientChannel extends NioSocketChannel {
    /** The JDK copies what is written into a buffer that each thread keeps. */
    private static final int MAX_DIRECT_BYTES = 16 << 10;

    private final AtomicInteger queuedWrites = new AtomicInteger();

    private ClientChannel(Channel parent, SocketChannel socket) {
        super(parent, socket);
    }

    /** Accepts connections as {@link ClientChannel}s. */
    static final class Acceptor extends NioServerSocketChannel {
        @Override
        protected int doReadMessages(List<Object> accepted) throws IOException {
            SocketChannel socket = javaChannel().accept();
            if (socket == null) {
                return 0;
            }
            accepted.add(new ClientChannel(this, socket));
            return 1;
        }
    }

    /** Sends bytes, in the order of the calls. Only those that TLS or a WebSocket wraps, or that must wait, are queued. */
    synchronized void send(byte[] bytes) {
        ByteBuffer rest = ByteBuffer.wrap(bytes);
        if (bytes.length <= MAX_DIRECT_BYTES
                && queuedWrites.get() == 0
                && pipeline().first() instanceof BoltDecoder) {
            try {
                javaChannel().write(rest);
            } catch (IOException e) {
                close();
                return;
            }
        }
        if (rest.hasRemaining()) {
            queuedWrites.incrementAndGet();
            writeAndFlush(Unpooled.wrappedBuffer(rest)).addListener(written -> queuedWrites.decrementAndGet());
        }
    }
}
