package org.ontograph.bolt.query;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.util.Base64;
import org.ontograph.bolt.backend.Credentials;
import org.ontograph.bolt.http.Exchange;
import org.ontograph.bolt.http.HttpError;
import org.ontograph.bolt.support.Secret;
import org.ontograph.cypher.error.Status;

/** Reads a role's name and password from a request's head. */
final class BasicAuthentication {
    static final String CHALLENGE = "Basic realm=\"Ontograph\", charset=\"UTF-8\"";

    private BasicAuthentication() {}

    static Credentials of(Exchange exchange) {
        String[] parts = exchange.header(HttpHeaderNames.AUTHORIZATION)
                .orElseThrow(() -> unauthorized("No authentication header supplied."))
                .split(" +", 2);
        if (!parts[0].equalsIgnoreCase("Basic")) {
            throw unauthorized("Log in with the name and password of a PostgreSQL role (the scheme 'Basic').");
        }
        String[] pair = parts.length == 2 ? decoded(parts[1]).split(":", 2) : parts;
        if (pair.length < 2) {
            throw malformed();
        }
        return new Credentials(pair[0], new Secret(pair[1]));
    }

    private static String decoded(String base64) {
        try {
            return new String(Base64.getDecoder().decode(base64), UTF_8);
        } catch (IllegalArgumentException e) {
            throw malformed();
        }
    }

    private static HttpError unauthorized(String message) {
        return new HttpError(HttpResponseStatus.UNAUTHORIZED, Status.UNAUTHORIZED.code(), message);
    }

    private static HttpError malformed() {
        return new HttpError(
                HttpResponseStatus.BAD_REQUEST,
                "Neo.ClientError.Request.InvalidFormat",
                "Invalid authentication header.");
    }
}
