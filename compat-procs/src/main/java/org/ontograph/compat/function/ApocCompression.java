package org.ontograph.compat.function;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.InflaterInputStream;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.function.declare.FunctionDeclaration;
import org.ontograph.cypher.function.declare.FunctionDefinition;
import org.ontograph.cypher.function.declare.Invocation;
import org.ontograph.cypher.value.BytesValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;

/** Text to a byte array and back. Cypher has no literal for bytes, so exported scripts make theirs this way. */
enum ApocCompression implements FunctionDefinition.OfScalar {
    COMPRESS(
            "apoc.util.compress(data :: STRING, config = {} :: MAP) :: ANY",
            "A text as a byte array, under the compression GZIP, DEFLATE or NONE."),
    DECOMPRESS("apoc.util.decompress(data :: ANY, config = {} :: MAP) :: STRING", "The text that was compressed.");

    private static final int CHUNK_BYTES = 1 << 16;

    private final FunctionDeclaration declaration;

    ApocCompression(String signature, String description) {
        declaration = new FunctionDeclaration(signature, description);
    }

    @Override
    public FunctionDeclaration declaration() {
        return declaration;
    }

    @Override
    public Value apply(Invocation call) {
        String compression = call.string(call.map(1).getOrDefault("compression", new StringValue("GZIP")));
        Charset charset = Charset.forName(call.string(call.map(1).getOrDefault("charset", new StringValue("UTF-8"))));
        try {
            return this == COMPRESS
                    ? new BytesValue(compress(call.string(0).getBytes(charset), compression))
                    : new StringValue(decompress(call, compression).toString(charset));
        } catch (IOException damaged) {
            throw new IllegalArgumentException("The bytes are not " + compression + " data", damaged);
        }
    }

    private static byte[] compress(byte[] text, String compression) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out =
                switch (compression) {
                    case "GZIP" -> new GZIPOutputStream(bytes);
                    case "DEFLATE" -> new DeflaterOutputStream(bytes);
                    case "NONE" -> bytes;
                    default -> throw unsupported(compression);
                }) {
            out.write(text);
        }
        return bytes.toByteArray();
    }

    private static ByteArrayOutputStream decompress(Invocation call, String compression) throws IOException {
        InputStream bytes = new ByteArrayInputStream(
                call.as(BytesValue.class, "ByteArray", call.value(0)).value());
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        try (InputStream in =
                switch (compression) {
                    case "GZIP" -> new GZIPInputStream(bytes);
                    case "DEFLATE" -> new InflaterInputStream(bytes);
                    case "NONE" -> bytes;
                    default -> throw unsupported(compression);
                }) {
            for (byte[] chunk = in.readNBytes(CHUNK_BYTES); chunk.length > 0; chunk = in.readNBytes(CHUNK_BYTES)) {
                call.guard().poll();
                call.requireString((long) text.size() + chunk.length);
                text.write(chunk);
            }
        }
        return text;
    }

    private static CypherException unsupported(String compression) {
        return Status.UNSUPPORTED.exception("The compressions are GZIP, DEFLATE and NONE, not " + compression + ".");
    }
}
