package org.ontograph.bolt.transport;

import static java.util.Objects.requireNonNull;

import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import java.net.InetSocketAddress;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.ontograph.bolt.message.BoltVersion;
import org.ontograph.bolt.session.Mailbox;
import org.ontograph.bolt.session.Peer;
import org.ontograph.bolt.session.Sessions;
import org.ontograph.cypher.error.CypherException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The end of a connection's pipeline, where the network meets the session. */
@SuppressWarnings(
        "FutureReturnValueIgnored") // A write or close that fails ends the connection, which is all there is to do.
final class ClientConnection extends ChannelInboundHandlerAdapter implements Peer {
    private static final Logger LOG = LoggerFactory.getLogger(ClientConnection.class);
    static final int MAX_BYTES_BEFORE_LOGIN = 16 << 10;
    private static final long LOGIN_SECONDS = 30;
    private static final long ROOM_WAIT_MILLIS = 50;
    private static final long LINGER_SECONDS = 5;

    private final ClientChannel channel;
    private final InetSocketAddress remoteAddress;
    private final InetSocketAddress localAddress;
    private final Sessions sessions;
    private final int maxBytesAfterLogin;
    private final Semaphore room = new Semaphore(0);
    private @Nullable Mailbox mailbox;
    private volatile boolean loggedIn;
    private volatile Future<?> loginDeadline;
    private boolean refused;

    ClientConnection(ClientChannel channel, Sessions sessions, int maxBytesAfterLogin) {
        this.channel = channel;
        this.sessions = sessions;
        this.maxBytesAfterLogin = maxBytesAfterLogin;
        remoteAddress = channel.remoteAddress();
        localAddress = channel.localAddress();
        loginDeadline = closeIn(channel, LOGIN_SECONDS);
    }

    int maxMessageBytes() {
        return loggedIn ? maxBytesAfterLogin : MAX_BYTES_BEFORE_LOGIN;
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object decoded) {
        if (decoded instanceof BoltVersion version) {
            mailbox = sessions.open(this, version);
        } else if (decoded instanceof CypherException refusal) {
            refused = true;
            requireNonNull(mailbox).refuse(refusal);
        } else {
            requireNonNull(mailbox).add((byte[]) decoded);
        }
    }

    @Override
    public void channelReadComplete(ChannelHandlerContext context) {
        if (mailbox != null) {
            mailbox.deliver();
        }
    }

    @Override
    public void channelWritabilityChanged(ChannelHandlerContext context) {
        room.release();
    }

    /** The connection has ended, or has turned out to speak HTTP. */
    @Override
    public void handlerRemoved(ChannelHandlerContext context) {
        loginDeadline.cancel(false);
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        room.release();
        if (mailbox != null) {
            mailbox.disconnect();
        }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        LOG.debug(
                "The connection from {} broke: {}",
                remoteAddress,
                cause.getClass().getName());
        context.close();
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
    public void send(byte[] messages) {
        channel.send(messages);
    }

    @Override
    public void awaitRoom() {
        try {
            if (room.tryAcquire(ROOM_WAIT_MILLIS, TimeUnit.MILLISECONDS)) {
                room.drainPermits();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            channel.close();
        }
    }

    @Override
    public void setReading(boolean reading) {
        channel.config().setAutoRead(reading);
    }

    @Override
    public void setLoggedIn(boolean now) {
        loggedIn = now;
        loginDeadline.cancel(false);
        if (!now) {
            loginDeadline = closeIn(channel, LOGIN_SECONDS);
        }
    }

    /** A client that is still sending a refused message is given time to finish, or it would never read why. */
    @Override
    public void close() {
        if (channel.isActive()) {
            Future<?> deadline = closeIn(channel, LINGER_SECONDS);
            channel.closeFuture().addListener(closed -> deadline.cancel(false));
            channel.writeAndFlush(Unpooled.EMPTY_BUFFER).addListener(sent -> {
                if (refused && loggedIn) {
                    channel.shutdownOutput();
                } else {
                    channel.close();
                }
            });
        }
    }

    @Override
    public boolean hasRoom() {
        return channel.isWritable() || !channel.isActive();
    }

    private static Future<?> closeIn(Channel channel, long seconds) {
        return channel.eventLoop().schedule(() -> channel.close(), seconds, TimeUnit.SECONDS);
    }
}
