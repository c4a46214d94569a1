package org.ontograph.bolt.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelFutureListener;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.DefaultHttpContent;
import io.netty.handler.codec.http.DefaultHttpHeaders;
import io.netty.handler.codec.http.DefaultHttpResponse;
import io.netty.handler.codec.http.DefaultLastHttpContent;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.netty.handler.ssl.SslHandler;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.io.input.BoundedInputStream;

/** A request and its one response, for the worker that answers it. */
public final class Exchange {
    private final Channel channel;
    private final HttpRequest request;
    private final RequestBody received;
    private final InetSocketAddress remoteAddress;
    private final InetSocketAddress localAddress;
    private final HttpHeaders responseHeaders = new DefaultHttpHeaders();
    private ChannelFuture sent;
    private boolean keepsConnection;

    /** An action that stays due until it is closed. */
    public interface Watch extends AutoCloseable {
        @Override
        void close();
    }

    Exchange(Channel channel, HttpRequest request, Runnable onRoomForBody) {
        this.channel = channel;
        this.request = request;
        received = new RequestBody(onRoomForBody);
        remoteAddress = (InetSocketAddress) channel.remoteAddress();
        localAddress = (InetSocketAddress) channel.localAddress();
        sent = channel.newSucceededFuture();
    }

    public InetSocketAddress remoteAddress() {
        return remoteAddress;
    }

    public InetSocketAddress localAddress() {
        return localAddress;
    }

    public boolean isTls() {
        return channel.pipeline().get(SslHandler.class) != null;
    }

    public void requireWellFormed() {
        if (request.decoderResult().isFailure()) {
            throw HttpError.badRequest("the request is not HTTP, or its head is too long.");
        }
    }

    public HttpMethod method() {
        return request.method();
    }

    public void requireMethod(HttpMethod... allowed) {
        List<HttpMethod> methods = List.of(allowed);
        if (!methods.contains(method())) {
            String names = methods.stream().map(HttpMethod::name).collect(Collectors.joining(", "));
            responseHeaders.set(HttpHeaderNames.ALLOW, names);
            throw HttpError.invalid(HttpResponseStatus.METHOD_NOT_ALLOWED, "this path takes " + names + ".");
        }
    }

    /** Without the query, and still percent-encoded. */
    public String path() {
        return new QueryStringDecoder(request.uri()).rawPath();
    }

    public Optional<String> header(CharSequence name) {
        return Optional.ofNullable(request.headers().get(name));
    }

    /** The body. Reading more of it than the limit fails. */
    public InputStream body(int maxBytes) throws IOException {
        HttpError tooLarge = HttpError.invalid(
                HttpResponseStatus.REQUEST_ENTITY_TOO_LARGE,
                "the limit is " + maxBytes + " bytes. Send the data in smaller batches.");
        if (HttpUtil.getContentLength(request, 0L) > maxBytes) {
            throw tooLarge;
        }
        if (HttpUtil.is100ContinueExpected(request)) {
            sent = channel.writeAndFlush(
                    new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, HttpResponseStatus.CONTINUE));
        }
        return BoundedInputStream.builder()
                .setInputStream(received)
                .setMaxCount(maxBytes + 1L)
                .setOnMaxCount((limit, count) -> {
                    throw tooLarge;
                })
                .get();
    }

    /** Runs an action, on the network's thread, if the client leaves. */
    public Watch whenGone(Runnable action) {
        ChannelFutureListener listener = closed -> action.run();
        channel.closeFuture().addListener(listener);
        return () -> channel.closeFuture().removeListener(listener);
    }

    public HttpHeaders responseHeaders() {
        return responseHeaders;
    }

    public void respond(HttpResponseStatus status, String contentType, byte[] body) {
        responseHeaders.setInt(HttpHeaderNames.CONTENT_LENGTH, body.length);
        send(
                new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, status, Unpooled.wrappedBuffer(body)),
                contentType,
                true);
    }

    public void respond(HttpResponseStatus status, String text) {
        respond(status, "text/plain; charset=utf-8", text.getBytes(UTF_8));
    }

    /** Responds with what is written, up to the stream's closing. */
    public OutputStream stream(HttpResponseStatus status, String contentType) {
        return new ResponseBody(this, status, contentType);
    }

    /** HTTP/1.0 has no chunks, so there the body ends with the connection. */
    void beginChunks(HttpResponseStatus status, String contentType) {
        HttpResponse head = new DefaultHttpResponse(HttpVersion.HTTP_1_1, status);
        boolean framed = !request.protocolVersion().equals(HttpVersion.HTTP_1_0);
        HttpUtil.setTransferEncodingChunked(head, framed);
        send(head, contentType, framed);
    }

    /** Waits until the chunk before has left. */
    void sendChunk(byte[] bytes, boolean last) throws IOException {
        if (!sent.awaitUninterruptibly().isSuccess()) {
            throw new IOException("The client has gone", sent.cause());
        }
        ByteBuf chunk = Unpooled.wrappedBuffer(bytes);
        sent = channel.writeAndFlush(last ? new DefaultLastHttpContent(chunk) : new DefaultHttpContent(chunk));
    }

    RequestBody received() {
        return received;
    }

    ChannelFuture sent() {
        return sent;
    }

    boolean keepsConnection() {
        return keepsConnection;
    }

    private void send(HttpResponse head, String contentType, boolean framed) {
        keepsConnection = framed
                && request.decoderResult().isSuccess()
                && HttpUtil.isKeepAlive(request)
                && (received.isComplete() || !hasBody());
        head.headers().add(responseHeaders).set(HttpHeaderNames.CONTENT_TYPE, contentType);
        HttpUtil.setKeepAlive(head.headers(), request.protocolVersion(), keepsConnection);
        sent = channel.writeAndFlush(head);
    }

    private boolean hasBody() {
        return HttpUtil.getContentLength(request, 0L) > 0 || HttpUtil.isTransferEncodingChunked(request);
    }
}
