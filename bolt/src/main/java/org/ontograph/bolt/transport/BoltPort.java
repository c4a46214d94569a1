package org.ontograph.bolt.transport;

import io.netty.channel.Channel;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.channel.socket.nio.NioChannelOption;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import java.net.InetSocketAddress;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;
import org.ontograph.bolt.monitor.Metrics;
import org.ontograph.bolt.session.Sessions;
import org.ontograph.bolt.support.StartupException;
import org.ontograph.bolt.support.TcpKeepAlive;

/** The port that clients connect to. */
@SuppressWarnings(
        "FutureReturnValueIgnored") // A write or close that fails ends the connection, which is all there is to do.
public final class BoltPort implements AutoCloseable {
    private static final WriteBufferWaterMark UNSENT_BYTES = new WriteBufferWaterMark(256 << 10, 512 << 10);

    private final TransportConfig config;
    private final Sessions sessions;
    private final Metrics metrics;
    private final @Nullable Function<Channel, ChannelHandler> plainHttp;
    private final @Nullable SslContext tls;
    private final Semaphore places;
    private final Channel server;

    /** @param plainHttp makes the handler of a connection that speaks HTTP; null where that is turned off */
    public BoltPort(
            TransportConfig config,
            EventLoopGroup network,
            Sessions sessions,
            @Nullable Function<Channel, ChannelHandler> plainHttp,
            Metrics metrics) {
        this.plainHttp = plainHttp;
        this.config = config;
        this.sessions = sessions;
        this.metrics = metrics;
        if (config.tls() == null && !config.allowPlainText() && !config.listen().isLoopback()) {
            throw new StartupException("Passwords would cross the network in plain text on " + config.listen()
                    + ". Give --tls-certificate and --tls-key, or say --allow-plain-text.");
        }
        tls = config.tls() == null ? null : load(config.tls());
        places = new Semaphore(config.maxConnections());
        server = config.listen().bind(network, ClientChannel.Acceptor::new, new ChannelInitializer<ClientChannel>() {
            @Override
            protected void initChannel(ClientChannel channel) {
                accept(channel);
            }
        });
    }

    public int port() {
        return ((InetSocketAddress) server.localAddress()).getPort();
    }

    @Override
    public void close() {
        server.close().awaitUninterruptibly();
    }

    private void accept(ClientChannel channel) {
        if (!places.tryAcquire()) {
            metrics.count(Metrics.Event.CONNECTION_REFUSED);
            channel.close();
            return;
        }
        channel.closeFuture().addListener(closed -> places.release());
        channel.config().setKeepAlive(true).setWriteBufferWaterMark(UNSENT_BYTES);
        TcpKeepAlive.OPTIONS.forEach((option, value) -> channel.config().setOption(NioChannelOption.of(option), value));
        ClientConnection connection = new ClientConnection(channel, sessions, config.maxMessageBytes());
        channel.pipeline()
                .addLast(
                        new ProtocolDetector(config, tls, new HttpDispatch(config.origins(), plainHttp)),
                        new BoltDecoder(connection::maxMessageBytes),
                        connection);
    }

    private static SslContext load(TransportConfig.Tls files) {
        try {
            return SslContextBuilder.forServer(
                            files.certificate().toFile(), files.key().toFile())
                    .protocols("TLSv1.3", "TLSv1.2")
                    .build();
        } catch (SSLException | IllegalArgumentException e) {
            throw new StartupException(
                    "Cannot set up TLS: " + e.getMessage()
                            + ". The certificate and its key must be PEM files, the key unencrypted PKCS #8.",
                    e);
        }
    }
}
