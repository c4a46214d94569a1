package org.ontograph.bolt.monitor;

import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.netty.handler.timeout.ReadTimeoutHandler;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.ontograph.bolt.http.TextResponse;

/** Serves {@code /health} and {@code /metrics}, one request to a connection. */
@SuppressWarnings(
        "FutureReturnValueIgnored") // A write or close that fails ends the connection, which is all there is to do.
public final class StatusPages extends ChannelInitializer<Channel> {
    private static final int TIMEOUT_SECONDS = 30;
    private static final long HEALTH_LIFE_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    private final Metrics metrics;
    private final BooleanSupplier healthCheck;
    private final Executor workers;
    private long checkedAt = System.nanoTime() - HEALTH_LIFE_NANOS;
    private CompletableFuture<Boolean> healthy = CompletableFuture.completedFuture(false);

    public StatusPages(Metrics metrics, BooleanSupplier healthCheck, Executor workers) {
        this.metrics = metrics;
        this.healthCheck = healthCheck;
        this.workers = workers;
    }

    @Override
    protected void initChannel(Channel channel) {
        channel.pipeline()
                .addLast(
                        new ReadTimeoutHandler(TIMEOUT_SECONDS),
                        new HttpServerCodec(),
                        new SimpleChannelInboundHandler<HttpRequest>() {
                            @Override
                            protected void channelRead0(ChannelHandlerContext context, HttpRequest request) {
                                serve(channel, new QueryStringDecoder(request.uri()).rawPath());
                            }

                            @Override
                            public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
                                context.close();
                            }
                        });
    }

    private void serve(Channel channel, String path) {
        switch (path) {
            case "/metrics" -> answer(channel, HttpResponseStatus.OK, metrics.render());
            case "/health" ->
                health().thenAccept(up -> answer(
                        channel,
                        up ? HttpResponseStatus.OK : HttpResponseStatus.SERVICE_UNAVAILABLE,
                        up ? "ok\n" : "unavailable\n"));
            default -> answer(channel, HttpResponseStatus.NOT_FOUND, "The pages are /health and /metrics.\n");
        }
    }

    /** A check connects to PostgreSQL, so requests that come close together share one. */
    private synchronized CompletableFuture<Boolean> health() {
        if (healthy.isDone() && System.nanoTime() - checkedAt >= HEALTH_LIFE_NANOS) {
            checkedAt = System.nanoTime();
            healthy = CompletableFuture.supplyAsync(healthCheck::getAsBoolean, workers);
        }
        return healthy;
    }

    private static void answer(Channel channel, HttpResponseStatus status, String text) {
        new TextResponse(status, text).sendAndClose(channel);
    }
}
