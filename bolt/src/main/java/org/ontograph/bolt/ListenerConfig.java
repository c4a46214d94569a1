package org.ontograph.bolt;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ontograph.bolt.backend.EngineHost;
import org.ontograph.bolt.backend.PostgresConfig;
import org.ontograph.bolt.http.Origins;
import org.ontograph.bolt.monitor.MonitorConfig;
import org.ontograph.bolt.query.QueryApiConfig;
import org.ontograph.bolt.session.SessionSettings;
import org.ontograph.bolt.support.Address;
import org.ontograph.bolt.support.Secret;
import org.ontograph.bolt.transport.TransportConfig;
import org.ontograph.commands.server.ServerIdentity;

/**
 * Everything that a listener is told. The builder's defaults are safe ones.
 *
 * @param http null where the listener serves neither the Query API nor the page
 */
public record ListenerConfig(
        TransportConfig transport,
        @Nullable QueryApiConfig http,
        SessionSettings session,
        PostgresConfig postgres,
        MonitorConfig monitor,
        Duration drainTimeout) {
    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder {
        private Address listen = new Address("127.0.0.1", 7687);
        private TransportConfig.@Nullable Tls tls;
        private boolean allowPlainText;
        private Set<String> allowedOrigins = Set.of();
        private boolean http = true;
        private Duration httpIdleTimeout = Duration.ofMinutes(1);
        private int maxConnections = 1000;
        private int maxMessageBytes = 64 << 20;
        private String graph = ServerIdentity.DEFAULT.homeGraph();
        private String reportedVersion = ServerIdentity.DEFAULT.version();
        private String reportedEdition = ServerIdentity.DEFAULT.edition();
        private Duration receiveTimeout = Duration.ofMinutes(2);
        private @Nullable Address advertised;
        private List<Address> servers = List.of(new Address("localhost", 5432));
        private String database = "og";
        private @Nullable String sslMode;
        private @Nullable Path sslRootCertificate;
        private @Nullable Integer maxBackends;
        private @Nullable EngineHost engineHost;
        private Map<String, String> environment = Map.of();
        private @Nullable Address status;
        private @Nullable Path queryLog;
        private Duration slowQuery = Duration.ZERO;
        private Duration drainTimeout = Duration.ofSeconds(20);

        private Builder() {}

        /** Port 0 takes a free one. */
        public Builder listen(String host, int port) {
            listen = new Address(host, port);
            return this;
        }

        public Builder tls(Path certificate, Path key) {
            tls = new TransportConfig.Tls(certificate, key);
            return this;
        }

        public Builder allowPlainText(boolean allow) {
            allowPlainText = allow;
            return this;
        }

        public Builder allowedOrigins(Collection<String> origins) {
            allowedOrigins = Set.copyOf(origins);
            return this;
        }

        public Builder http(boolean serve) {
            http = serve;
            return this;
        }

        /** How long an explicit transaction of the Query API waits for its next request. */
        public Builder httpIdleTimeout(Duration timeout) {
            httpIdleTimeout = timeout;
            return this;
        }

        public Builder maxConnections(int count) {
            maxConnections = count;
            return this;
        }

        public Builder maxMessageBytes(int bytes) {
            maxMessageBytes = bytes;
            return this;
        }

        public Builder graph(String name) {
            graph = name;
            return this;
        }

        public Builder reportedVersion(String version) {
            reportedVersion = version;
            return this;
        }

        public Builder reportedEdition(String edition) {
            reportedEdition = edition;
            return this;
        }

        /** After how long a silence drivers are to give a connection up, in whole seconds. */
        public Builder receiveTimeout(Duration timeout) {
            receiveTimeout = timeout;
            return this;
        }

        public Builder advertised(Address address) {
            advertised = address;
            return this;
        }

        public Builder postgres(String host, int port) {
            return postgres(List.of(new Address(host, port)));
        }

        /** A primary and its standbys, in any order. */
        public Builder postgres(List<Address> addresses) {
            servers = List.copyOf(addresses);
            return this;
        }

        public Builder database(String name) {
            database = name;
            return this;
        }

        public Builder sslMode(String mode) {
            sslMode = mode;
            return this;
        }

        public Builder sslRootCertificate(Path file) {
            sslRootCertificate = file;
            return this;
        }

        public Builder maxBackends(int count) {
            maxBackends = count;
            return this;
        }

        public Builder engineHost(EngineHost host) {
            engineHost = host;
            return this;
        }

        /** Where the listener host looks for {@code OG_GENAI_TOKEN}. */
        public Builder environment(Map<String, String> variables) {
            environment = Map.copyOf(variables);
            return this;
        }

        public Builder status(Address address) {
            status = address;
            return this;
        }

        public Builder queryLog(Path file, Duration threshold) {
            queryLog = file;
            slowQuery = threshold;
            return this;
        }

        public Builder drainTimeout(Duration timeout) {
            drainTimeout = timeout;
            return this;
        }

        public ListenerConfig build() {
            return new ListenerConfig(
                    new TransportConfig(
                            listen, tls, allowPlainText, new Origins(allowedOrigins), maxConnections, maxMessageBytes),
                    http ? new QueryApiConfig(maxMessageBytes, maxConnections, httpIdleTimeout) : null,
                    new SessionSettings(
                            new ServerIdentity(graph, reportedVersion, reportedEdition), advertised, receiveTimeout),
                    new PostgresConfig(
                            servers,
                            database,
                            sslMode,
                            sslRootCertificate,
                            maxBackends,
                            engineHost,
                            new Secret(environment.getOrDefault("OG_GENAI_TOKEN", ""))),
                    new MonitorConfig(status, queryLog, slowQuery),
                    drainTimeout);
        }
    }
}
