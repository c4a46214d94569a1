package org.ontograph.bolt.backend;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.bolt.support.Address;
import org.ontograph.bolt.support.Secret;

/**
 * How to reach PostgreSQL.
 *
 * @param sslMode libpq's; when null, a server that is not on loopback must prove its name
 * @param sslRootCertificate when null, the JVM's authorities are trusted
 * @param maxBackends for all roles, on the primary and again on the standbys; when null, what the server can spare
 * @param engineHost when null, PL/Java if the engine is installed there
 */
public record PostgresConfig(
        List<Address> servers,
        String database,
        @Nullable String sslMode,
        @Nullable Path sslRootCertificate,
        @Nullable Integer maxBackends,
        @Nullable EngineHost engineHost,
        Secret embeddingToken) {}
