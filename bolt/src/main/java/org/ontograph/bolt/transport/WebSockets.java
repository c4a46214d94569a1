package org.ontograph.bolt.transport;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.MessageToMessageCodec;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolConfig;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolHandler;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Bolt inside WebSocket frames, as browsers speak it. */
final class WebSockets {
    private static final Pattern LOOPBACK_ORIGIN =
            Pattern.compile("https?://(localhost|127\\.0\\.0\\.1|\\[::1])(:[0-9]{1,5})?");

    /** Netty holds a frame whole before anything sees it. Drivers send far smaller ones. */
    private static final int MAX_FRAME_BYTES = 1 << 20;

    private WebSockets() {}

    static List<ChannelHandler> handlers(TransportConfig config) {
        WebSocketServerProtocolConfig protocol = WebSocketServerProtocolConfig.newBuilder()
                .websocketPath("/")
                .checkStartsWith(true)
                .maxFramePayloadLength(MAX_FRAME_BYTES)
                .build();
        return List.of(
                new HttpServerCodec(),
                new HttpObjectAggregator(0),
                new OriginCheck(config.allowedOrigins()),
                new WebSocketServerProtocolHandler(protocol),
                new Payloads());
    }

    /** Any page that a user visits can open a WebSocket to any address, but cannot lie about where it came from. */
    private static final class OriginCheck extends SimpleChannelInboundHandler<FullHttpRequest> {
        private final Set<String> allowed;

        OriginCheck(Set<String> allowed) {
            this.allowed = allowed;
        }

        @Override
        protected void channelRead0(ChannelHandlerContext context, FullHttpRequest request) {
            String origin = request.headers().get(HttpHeaderNames.ORIGIN);
            if (!request.headers().containsValue(HttpHeaderNames.UPGRADE, HttpHeaderValues.WEBSOCKET, true)) {
                refuse(
                        context,
                        HttpResponseStatus.UPGRADE_REQUIRED,
                        "This port speaks Bolt. Connect with a Neo4j driver.\n");
            } else if (origin == null
                    || allowed.contains(origin)
                    || LOOPBACK_ORIGIN.matcher(origin).matches()) {
                context.fireChannelRead(request.retain());
            } else {
                refuse(
                        context,
                        HttpResponseStatus.FORBIDDEN,
                        "This origin is not among the listener's --allowed-origins.\n");
            }
        }

        private static void refuse(ChannelHandlerContext context, HttpResponseStatus status, String reason) {
            FullHttpResponse response =
                    new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, status, Unpooled.copiedBuffer(reason, UTF_8));
            response.headers()
                    .set(HttpHeaderNames.CONTENT_TYPE, HttpHeaderValues.TEXT_PLAIN)
                    .setInt(HttpHeaderNames.CONTENT_LENGTH, reason.length());
            context.writeAndFlush(response).addListener(ChannelFutureListener.CLOSE);
        }
    }

    private static final class Payloads extends MessageToMessageCodec<WebSocketFrame, ByteBuf> {
        @Override
        protected void encode(ChannelHandlerContext context, ByteBuf bytes, List<Object> out) {
            out.add(new BinaryWebSocketFrame(bytes.retain()));
        }

        @Override
        protected void decode(ChannelHandlerContext context, WebSocketFrame frame, List<Object> out) {
            out.add(frame.content().retain());
        }
    }
}
