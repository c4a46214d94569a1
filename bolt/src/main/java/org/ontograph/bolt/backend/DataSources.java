package org.ontograph.bolt.backend;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.ontograph.bolt.support.Address;
import org.postgresql.ds.PGSimpleDataSource;
import org.postgresql.ssl.DefaultJavaSSLFactory;

/** How every command reaches PostgreSQL. Null options mean what they do in {@link PostgresConfig}. */
public final class DataSources {
    private static final int CONNECT_TIMEOUT_SECONDS = 5;

    private DataSources() {}

    public static PGSimpleDataSource of(
            Address server, String database, @Nullable String sslMode, @Nullable Path sslRootCertificate) {
        PGSimpleDataSource source = new PGSimpleDataSource();
        source.setServerNames(new String[] {server.host().contains(":") ? "[" + server.host() + "]" : server.host()});
        source.setPortNumbers(new int[] {server.port()});
        source.setDatabaseName(database);
        source.setApplicationName("ontograph");
        source.setAssumeMinServerVersion("15");
        source.setConnectTimeout(CONNECT_TIMEOUT_SECONDS);
        source.setLoginTimeout(6 * CONNECT_TIMEOUT_SECONDS);
        source.setTcpKeepAlive(true);
        source.setSocketFactory(KeepAliveSocketFactory.class.getName());
        source.setPrepareThreshold(1);
        source.setGssEncMode("disable");
        source.setSslMode(Objects.requireNonNullElse(sslMode, server.isLoopback() ? "allow" : "verify-full"));
        if (sslRootCertificate != null) {
            source.setSslRootCert(sslRootCertificate.toString());
        } else if (source.getSslMode().startsWith("verify")) {
            source.setSslfactory(DefaultJavaSSLFactory.class.getName());
        }
        return source;
    }
}
