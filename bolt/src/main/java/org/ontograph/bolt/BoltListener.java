package org.ontograph.bolt;

import io.netty.channel.Channel;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.nio.NioEventLoopGroup;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.ontograph.bolt.backend.Backends;
import org.ontograph.bolt.http.HttpConnection;
import org.ontograph.bolt.monitor.Metrics;
import org.ontograph.bolt.monitor.QueryLog;
import org.ontograph.bolt.monitor.StatusPages;
import org.ontograph.bolt.query.QueryApi;
import org.ontograph.bolt.query.QueryApiConfig;
import org.ontograph.bolt.session.Sessions;
import org.ontograph.bolt.support.Address;
import org.ontograph.bolt.support.Workers;
import org.ontograph.bolt.transport.BoltPort;

/** A running listener. */
public final class BoltListener implements AutoCloseable {
    private static final Duration RESPONSE_TIME = Duration.ofSeconds(2);

    private final ListenerConfig config;
    private final Workers workers = new Workers();
    private final EventLoopGroup network = new NioEventLoopGroup(
            Math.max(1, Runtime.getRuntime().availableProcessors() / 2),
            new DefaultThreadFactory("bolt-network", true));
    private final QueryLog queryLog;
    private final Backends backends;
    private final Sessions sessions;
    private final @Nullable HttpFront httpFront;
    private final BoltPort boltPort;
    private final @Nullable Channel statusPort;
    private final AtomicBoolean closed = new AtomicBoolean();

    private BoltListener(ListenerConfig config) {
        this.config = config;
        Metrics metrics = new Metrics();
        queryLog = QueryLog.open(config.monitor());
        backends = new Backends(config.postgres(), workers, metrics);
        sessions = new Sessions(config.session(), backends, workers, metrics, queryLog);
        QueryApiConfig http = config.http();
        HttpFront front = http == null
                ? null
                : new HttpFront(
                        config.transport().origins(), config.session().server(), new QueryApi(http, sessions, workers));
        httpFront = front;
        try {
            boltPort = new BoltPort(
                    config.transport(),
                    network,
                    sessions,
                    front == null ? null : channel -> new HttpConnection(channel, front, workers),
                    metrics);
            Address status = config.monitor().status();
            statusPort =
                    status == null ? null : status.bind(network, new StatusPages(metrics, this::isHealthy, workers));
        } catch (RuntimeException e) {
            release();
            throw e;
        }
    }

    /** @throws StartupException with one line that says what to do */
    public static BoltListener start(ListenerConfig config) {
        return new BoltListener(config);
    }

    public int port() {
        return boltPort.port();
    }

    public URI uri() {
        return uri("bolt", "bolt+s");
    }

    /** Where the page and the Query API are served, unless they are turned off. */
    public URI httpUri() {
        return uri("http", "https");
    }

    private URI uri(String plainScheme, String tlsScheme) {
        String scheme = config.transport().tls() == null ? plainScheme : tlsScheme;
        return URI.create(
                scheme + "://" + new Address(config.transport().listen().host(), port()));
    }

    /** Where health and metrics are served, if anywhere. */
    public Optional<InetSocketAddress> statusAddress() {
        return Optional.ofNullable(statusPort).map(channel -> (InetSocketAddress) channel.localAddress());
    }

    /** Whether the listener takes connections, and so does one of its PostgreSQL servers. */
    public boolean isHealthy() {
        return !closed.get() && backends.isReachable();
    }

    /** Takes no new connections, lets open transactions finish for a while, and then rolls the rest back. */
    @Override
    public void close() {
        if (closed.compareAndSet(false, true)) {
            boltPort.close();
            sessions.drain(config.drainTimeout());
            if (httpFront != null) {
                httpFront.awaitResponses(RESPONSE_TIME);
            }
            release();
        }
    }

    private void release() {
        network.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly();
        backends.close();
        workers.close();
        queryLog.close();
    }
}
