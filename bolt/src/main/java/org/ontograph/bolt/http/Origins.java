package org.ontograph.bolt.http;

import io.netty.handler.codec.http.HttpHeaderNames;
import java.util.Set;
import java.util.regex.Pattern;

/** Any page that a user visits can send to any address, but cannot lie about where it came from. */
public record Origins(Set<String> listed) {
    private static final Pattern LOOPBACK =
            Pattern.compile("https?://(localhost|127\\.0\\.0\\.1|\\[::1])(:[0-9]{1,5})?");

    public boolean allows(String origin) {
        return listed.contains(origin) || LOOPBACK.matcher(origin).matches();
    }

    /**
     * Also allows the listener's own page. Plain text on loopback is the exception: a foreign site can point its name
     * there, and so pass for that page.
     */
    public boolean allows(String origin, Exchange exchange) {
        boolean reachedByName =
                exchange.isTls() || !exchange.localAddress().getAddress().isLoopbackAddress();
        return allows(origin)
                || (reachedByName
                        && exchange.header(HttpHeaderNames.HOST)
                                .filter(host -> origin.equals("https://" + host)
                                        || (!exchange.isTls() && origin.equals("http://" + host)))
                                .isPresent());
    }
}
