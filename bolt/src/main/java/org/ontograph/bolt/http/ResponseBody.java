package org.ontograph.bolt.http;

import io.netty.handler.codec.http.HttpResponseStatus;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** A body of unknown length. A short one leaves whole; a long one in chunks, no faster than the client reads them. */
final class ResponseBody extends OutputStream {
    private static final int CHUNK_BYTES = 64 << 10;

    private final Exchange exchange;
    private final HttpResponseStatus status;
    private final String contentType;
    private final ByteArrayOutputStream pending = new ByteArrayOutputStream();
    private boolean chunked;

    ResponseBody(Exchange exchange, HttpResponseStatus status, String contentType) {
        this.exchange = exchange;
        this.status = status;
        this.contentType = contentType;
    }

    @Override
    public void write(int oneByte) throws IOException {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        pending.write(bytes, offset, length);
        if (pending.size() >= CHUNK_BYTES) {
            if (!chunked) {
                chunked = true;
                exchange.beginChunks(status, contentType);
            }
            exchange.sendChunk(pending.toByteArray(), false);
            pending.reset();
        }
    }

    @Override
    public void close() throws IOException {
        if (chunked) {
            exchange.sendChunk(pending.toByteArray(), true);
        } else {
            exchange.respond(status, contentType, pending.toByteArray());
        }
    }
}
