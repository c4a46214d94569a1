package org.ontograph.bolt.transport;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.ontograph.bolt.http.Origins;
import org.ontograph.bolt.support.Address;

/**
 * How clients reach a listener.
 *
 * @param allowPlainText whether clients may do without TLS although the listener has it, or is not on loopback
 * @param origins the web pages that may connect
 */
public record TransportConfig(
        Address listen,
        @Nullable Tls tls,
        boolean allowPlainText,
        Origins origins,
        int maxConnections,
        int maxMessageBytes) {
    /** PEM files: a certificate with its chain, and its key in PKCS #8. */
    public record Tls(Path certificate, Path key) {}
}
