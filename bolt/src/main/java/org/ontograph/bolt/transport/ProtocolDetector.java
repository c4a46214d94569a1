package org.ontograph.bolt.transport;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.ByteToMessageDecoder;
import io.netty.handler.codec.http.HttpDecoderConfig;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.ssl.SslContext;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells TLS, HTTP and bare Bolt apart by a connection's first byte, and makes way for their handlers. */
@SuppressWarnings(
        "FutureReturnValueIgnored") // A write or close that fails ends the connection, which is all there is to do.
final class ProtocolDetector extends ByteToMessageDecoder {
    private static final byte TLS_HANDSHAKE = 0x16;

    private final TransportConfig config;
    private final @Nullable SslContext tls;
    private final HttpDispatch http;

    /** @param tls null where the listener has none, or the connection is inside it already */
    ProtocolDetector(TransportConfig config, @Nullable SslContext tls, HttpDispatch http) {
        this.config = config;
        this.tls = tls;
        this.http = http;
    }

    @Override
    protected void decode(ChannelHandlerContext context, ByteBuf in, List<Object> out) {
        byte first = in.getByte(in.readerIndex());
        if (tls != null && first == TLS_HANDSHAKE) {
            replace(context, List.of(tls.newHandler(context.alloc()), new ProtocolDetector(config, null, http)));
        } else if (tls != null && !config.allowPlainText()) {
            in.skipBytes(in.readableBytes());
            context.close();
        } else {
            boolean startsMethod = first >= 'A' && first <= 'Z';
            replace(context, startsMethod ? List.of(httpCodec(), http) : List.of());
        }
    }

    private static HttpServerCodec httpCodec() {
        return new HttpServerCodec(new HttpDecoderConfig().setMaxHeaderSize(ClientConnection.MAX_BYTES_BEFORE_LOGIN));
    }

    /** Puts handlers in the place of a context's own. */
    static void replace(ChannelHandlerContext context, List<ChannelHandler> handlers) {
        for (int i = handlers.size() - 1; i >= 0; i--) {
            context.pipeline().addAfter(context.name(), null, handlers.get(i));
        }
        context.pipeline().remove(context.handler());
    }
}
