package org.ontograph.bolt.transport;

import io.netty.channel.Channel;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpObject;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.util.ReferenceCountUtil;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ontograph.bolt.http.Origins;
import org.ontograph.bolt.http.TextResponse;

/** Tells by a connection's first request whether it will carry Bolt in a WebSocket, or plain HTTP. */
final class HttpDispatch extends SimpleChannelInboundHandler<HttpObject> {
    private final Origins origins;
    private final @Nullable Function<Channel, ChannelHandler> plainHttp;
    private boolean refused;

    /** @param plainHttp null where it is turned off */
    HttpDispatch(Origins origins, @Nullable Function<Channel, ChannelHandler> plainHttp) {
        this.origins = origins;
        this.plainHttp = plainHttp;
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, HttpObject part) {
        if (refused || !(part instanceof HttpRequest request)) {
            return;
        }
        String origin = request.headers().get(HttpHeaderNames.ORIGIN);
        if (request.headers().containsValue(HttpHeaderNames.UPGRADE, HttpHeaderValues.WEBSOCKET, true)) {
            if (origin == null || origins.allows(origin)) {
                handOver(context, request, WebSockets.handlers());
            } else {
                refuse(
                        context,
                        HttpResponseStatus.FORBIDDEN,
                        "This origin is not among the listener's --allowed-origins.\n");
            }
        } else if (plainHttp != null) {
            context.pipeline().remove(BoltDecoder.class);
            context.pipeline().remove(ClientConnection.class);
            handOver(context, request, List.of(plainHttp.apply(context.channel())));
        } else {
            refuse(
                    context,
                    HttpResponseStatus.UPGRADE_REQUIRED,
                    "This port speaks Bolt. Connect with a Neo4j driver.\n");
        }
    }

    private static void handOver(ChannelHandlerContext context, HttpRequest request, List<ChannelHandler> handlers) {
        ProtocolDetector.replace(context, handlers);
        context.fireChannelRead(ReferenceCountUtil.retain(request));
    }

    private void refuse(ChannelHandlerContext context, HttpResponseStatus status, String reason) {
        refused = true;
        new TextResponse(status, reason).sendAndClose(context);
    }
}
