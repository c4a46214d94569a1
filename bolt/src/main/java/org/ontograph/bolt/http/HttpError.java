package org.ontograph.bolt.http;

import io.netty.handler.codec.http.HttpResponseStatus;
import org.ontograph.cypher.error.Status;

/** Why a request failed, with the status of its response and Neo4j's code. */
public final class HttpError extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient HttpResponseStatus status;
    private final String code;
    private final String text;

    public HttpError(HttpResponseStatus status, String code, String message) {
        super(message, null, false, false);
        this.status = status;
        this.code = code;
        this.text = message;
    }

    /** A fault of the request itself. Neo4j says only the status's name, which the cause follows here. */
    public static HttpError invalid(HttpResponseStatus status, String cause) {
        return new HttpError(status, Status.REQUEST_INVALID.code(), status.reasonPhrase() + ": " + cause);
    }

    public static HttpError badRequest(String cause) {
        return invalid(HttpResponseStatus.BAD_REQUEST, cause);
    }

    public HttpResponseStatus status() {
        return status;
    }

    public String code() {
        return code;
    }

    @Override
    public String getMessage() {
        return text;
    }
}
