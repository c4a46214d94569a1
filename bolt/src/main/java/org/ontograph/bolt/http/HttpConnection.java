package org.ontograph.bolt.http;

import io.netty.buffer.ByteBufUtil;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.HttpContent;
import io.netty.handler.codec.http.HttpObject;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.LastHttpContent;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Hands a connection's requests to a service, one at a time. Only the network's thread touches its state. */
@SuppressWarnings(
        "FutureReturnValueIgnored") // A write or close that fails ends the connection, which is all there is to do.
public final class HttpConnection extends SimpleChannelInboundHandler<HttpObject> {
    /** How long a client may take over a request's head, or over each piece of its body. */
    static final Duration PATIENCE = Duration.ofSeconds(30);

    /** A client that is still sending a refused body is given time to finish, or it would never read why. */
    private static final Duration LINGER = Duration.ofSeconds(5);

    private static final Logger LOG = LoggerFactory.getLogger(HttpConnection.class);

    private final Channel channel;
    private final HttpService service;
    private final Executor workers;

    /** The first is being answered, and the last is being received. */
    private final Deque<Exchange> exchanges = new ArrayDeque<>();

    private @Nullable Future<?> deadline;
    private boolean closing;

    public HttpConnection(Channel channel, HttpService service, Executor workers) {
        this.channel = channel;
        this.service = service;
        this.workers = workers;
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, HttpObject part) {
        if (closing) {
            return;
        }
        if (part instanceof HttpRequest head) {
            exchanges.add(new Exchange(channel, head, () -> channel.eventLoop().execute(this::adjustReading)));
            if (exchanges.size() == 1) {
                answer(exchanges.getFirst());
            }
        }
        RequestBody body = exchanges.getLast().received();
        if (part.decoderResult().isFailure()) {
            body.breakOff();
        } else if (part instanceof HttpContent content) {
            body.add(ByteBufUtil.getBytes(content.content()), content instanceof LastHttpContent);
        }
        adjustReading();
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        cancelDeadline();
        exchanges.forEach(exchange -> exchange.received().breakOff());
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        LOG.debug("An HTTP connection broke: {}", cause.getClass().getName());
        context.close();
    }

    /** Reading goes on during an answer, since that is how a client's leaving shows. */
    private void adjustReading() {
        boolean full = exchanges.size() > 1
                || exchanges.stream().anyMatch(exchange -> exchange.received().isFull());
        channel.config().setAutoRead(closing || !full);
    }

    private void answer(Exchange exchange) {
        cancelDeadline();
        workers.execute(() -> {
            try {
                service.serve(exchange);
                channel.eventLoop().execute(() -> finish(exchange));
            } catch (IOException gone) {
                channel.close();
            } catch (RuntimeException | Error e) {
                LOG.error("An HTTP connection was closed after an unexpected failure", e);
                channel.close();
            }
        });
    }

    private void finish(Exchange exchange) {
        if (!channel.isActive()) {
            return;
        }
        closing = !exchange.keepsConnection();
        closeIn(PATIENCE);
        exchange.sent().addListener(sent -> {
            if (!sent.isSuccess() || (closing && exchange.received().isComplete())) {
                channel.close();
            } else if (closing) {
                closeIn(LINGER);
            } else {
                exchanges.removeFirst();
                if (!exchanges.isEmpty()) {
                    answer(exchanges.getFirst());
                }
            }
            adjustReading();
        });
    }

    private void closeIn(Duration delay) {
        cancelDeadline();
        deadline = channel.eventLoop().schedule(() -> channel.close(), delay.toMillis(), TimeUnit.MILLISECONDS);
    }

    private void cancelDeadline() {
        if (deadline != null) {
            deadline.cancel(false);
        }
    }
}
