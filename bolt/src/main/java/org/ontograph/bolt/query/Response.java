package org.ontograph.bolt.query;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ontograph.bolt.http.Exchange;
import org.ontograph.bolt.http.HttpError;
import org.ontograph.bolt.message.Metadata;
import org.ontograph.bolt.message.Requests;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.packstream.PackReader;
import org.ontograph.packstream.PackWriter;
import org.ontograph.packstream.ValueWriter;

/**
 * Writes the fields, the rows, and then a summary or an error: as one object, or as a line for each. Once the fields
 * are written the status is 202, whatever follows.
 */
final class Response {
    /** Bolt has bounded the depth of values already. */
    private static final JsonFactory JSON = new JsonFactoryBuilder()
            .rootValueSeparator("")
            .streamWriteConstraints(StreamWriteConstraints.builder()
                    .maxNestingDepth(Integer.MAX_VALUE)
                    .build())
            .build();

    private final Exchange exchange;
    private final MediaType format;
    private @Nullable JsonGenerator begun;

    Response(Exchange exchange, MediaType format) {
        this.exchange = exchange;
        this.format = format;
    }

    void fields(List<String> names) throws IOException {
        JsonGenerator out = open(HttpResponseStatus.ACCEPTED);
        if (format.hasLines()) {
            event(
                    out,
                    "Header",
                    new Metadata().with("fields", ListValue.ofStrings(names)).toValue());
        } else {
            out.writeObjectFieldStart("data");
            out.writeFieldName("fields");
            write(out, ListValue.ofStrings(names));
            out.writeArrayFieldStart("values");
        }
    }

    void row(PackReader values) throws IOException {
        JsonGenerator out = open(HttpResponseStatus.ACCEPTED);
        if (format.hasLines()) {
            beginEvent(out, "Record");
        }
        new ValueTranscoder(out, format.typing()).elements(values);
        if (format.hasLines()) {
            endEvent(out);
        }
    }

    void succeed(HttpResponseStatus status, MapValue summary) throws IOException {
        if (format.hasLines() && begun == null) {
            event(open(status), "Header", MapValue.EMPTY);
        }
        end(open(status), "Summary", summary, summary);
    }

    void fail(HttpError error) throws IOException {
        if (error.status().equals(HttpResponseStatus.UNAUTHORIZED)) {
            exchange.responseHeaders().set(HttpHeaderNames.WWW_AUTHENTICATE, BasicAuthentication.CHALLENGE);
        }
        Value errors = ListValue.of(new Metadata()
                .with("code", error.code())
                .with("message", error.getMessage())
                .toValue());
        end(open(error.status()), "Error", errors, new MapValue(Map.of("errors", errors)));
    }

    /** A row may have broken off anywhere, so whatever is open is closed first. */
    private void end(JsonGenerator out, String event, Value body, MapValue members) throws IOException {
        if (!format.hasLines()) {
            closeNested(out);
            writeMembers(out, members);
            out.writeEndObject();
        } else {
            if (!out.getOutputContext().inRoot()) {
                closeNested(out);
                endEvent(out);
            }
            event(out, event, body);
        }
        out.close();
    }

    private JsonGenerator open(HttpResponseStatus status) throws IOException {
        if (begun == null) {
            exchange.responseHeaders().set(HttpHeaderNames.CACHE_CONTROL, "no-store");
            begun = JSON.createGenerator(exchange.stream(status, format.mediaType()));
            if (!format.hasLines()) {
                begun.writeStartObject();
            }
        }
        return begun;
    }

    private static void closeNested(JsonGenerator out) throws IOException {
        for (JsonStreamContext open = out.getOutputContext(); open.getNestingDepth() > 1; open = open.getParent()) {
            if (open.inArray()) {
                out.writeEndArray();
            } else {
                out.writeEndObject();
            }
        }
    }

    private static void event(JsonGenerator out, String name, Value body) throws IOException {
        beginEvent(out, name);
        write(out, body);
        endEvent(out);
    }

    private static void beginEvent(JsonGenerator out, String name) throws IOException {
        out.writeStartObject();
        out.writeStringField("$event", name);
        out.writeFieldName("_body");
    }

    private static void endEvent(JsonGenerator out) throws IOException {
        out.writeEndObject();
        out.writeRaw('\n');
    }

    /** Everything but the rows is plain JSON in every format. */
    private static void write(JsonGenerator out, Value value) throws IOException {
        PackWriter encoded = new PackWriter();
        new ValueWriter(encoded, Requests.VERSION.dialect(false)).write(value);
        new ValueTranscoder(out, MediaType.Typing.PLAIN).value(new PackReader(encoded.toByteArray()));
    }

    private static void writeMembers(JsonGenerator out, MapValue members) throws IOException {
        for (Map.Entry<String, Value> member : members.entries().entrySet()) {
            out.writeFieldName(member.getKey());
            write(out, member.getValue());
        }
    }
}
