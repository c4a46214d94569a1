package org.ontograph.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.modelcontextprotocol.server.transport.DefaultServerTransportSecurityValidator;
import io.modelcontextprotocol.server.transport.ServerTransportSecurityException;
import io.modelcontextprotocol.server.transport.ServerTransportSecurityValidator;
import java.security.MessageDigest;
import java.util.List;
import java.util.Map;

/** Lets a request in only from an allowed origin, under an allowed host name and with the token. */
final class RequestCheck implements ServerTransportSecurityValidator {
    private static final String SCHEME = "Bearer ";

    private final ServerTransportSecurityValidator originAndHost;
    private final byte[] token;

    RequestCheck(HttpSettings settings) {
        originAndHost = DefaultServerTransportSecurityValidator.builder()
                .allowedOrigins(settings.allowedOrigins())
                .allowedHosts(settings.allowedHosts().stream()
                        .map(host -> host.matches(".*:(\\d+|\\*)") ? host : host + ":*")
                        .toList())
                .build();
        token = settings.token().getBytes(UTF_8);
    }

    @Override
    public void validateHeaders(Map<String, List<String>> headers) throws ServerTransportSecurityException {
        originAndHost.validateHeaders(headers);
        boolean authorized = headers.entrySet().stream()
                .filter(header -> header.getKey().equalsIgnoreCase("Authorization"))
                .flatMap(header -> header.getValue().stream())
                .anyMatch(this::carriesToken);
        if (!authorized) {
            throw new ServerTransportSecurityException(401, "Send the server's token as Authorization: Bearer TOKEN");
        }
    }

    private boolean carriesToken(String authorization) {
        return authorization.regionMatches(true, 0, SCHEME, 0, SCHEME.length())
                && MessageDigest.isEqual(
                        token, authorization.substring(SCHEME.length()).getBytes(UTF_8));
    }
}
