package org.ontograph.bolt.query;

import io.netty.handler.codec.http.HttpResponseStatus;
import java.util.List;
import java.util.Map;
import org.ontograph.bolt.http.HttpError;
import org.ontograph.bolt.message.Fields;
import org.ontograph.bolt.message.Replies;
import org.ontograph.bolt.message.Requests;
import org.ontograph.cypher.error.Status;
import org.ontograph.packstream.PackReader;
import org.ontograph.packstream.ValueReader;

/** What a session answers. Nothing is read after a failure, so no message is seen to be ignored. */
sealed interface Reply {
    /** The values are still encoded, as one list. */
    record Row(PackReader values) implements Reply {}

    record Success(Fields metadata) implements Reply {}

    /** @param columns those of a statement that had begun to run */
    record Failure(String code, String message, List<String> columns) implements Reply {
        private static final Map<String, HttpResponseStatus> STATUSES = Map.of(
                Status.UNAUTHORIZED.code(), HttpResponseStatus.UNAUTHORIZED,
                Status.AUTHENTICATION_RATE_LIMIT.code(), HttpResponseStatus.TOO_MANY_REQUESTS,
                Status.DATABASE_NOT_FOUND.code(), HttpResponseStatus.NOT_FOUND,
                Status.DATABASE_UNAVAILABLE.code(), HttpResponseStatus.SERVICE_UNAVAILABLE);

        static HttpError error(String code, String message) {
            HttpResponseStatus usual = code.startsWith("Neo.DatabaseError.")
                    ? HttpResponseStatus.INTERNAL_SERVER_ERROR
                    : HttpResponseStatus.BAD_REQUEST;
            return new HttpError(STATUSES.getOrDefault(code, usual), code, message);
        }
    }

    static Reply parse(byte[] message) {
        PackReader in = new PackReader(message);
        int tag = in.beginStructure().tag();
        if (tag != Replies.SUCCESS && tag != Replies.FAILURE) {
            return new Row(in);
        }
        Fields metadata = new Fields(values(in).readMap());
        return tag == Replies.SUCCESS
                ? new Success(metadata)
                : new Failure(
                        metadata.string("neo4j_code").orElseThrow(),
                        metadata.string("message").orElseThrow(),
                        metadata.strings("fields").orElse(List.of()));
    }

    /** Reads values that the listener itself has written, and so has bounded. */
    static ValueReader values(PackReader in) {
        return new ValueReader(in, Requests.VERSION.dialect(false), Long.MAX_VALUE);
    }

    default Success requireSuccess() {
        if (this instanceof Failure failure) {
            throw Failure.error(failure.code(), failure.message());
        }
        return (Success) this;
    }
}
