package org.ontograph.cli.transfer;

import java.net.ConnectException;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ontograph.bolt.backend.DataSources;
import org.ontograph.bolt.support.Address;
import org.ontograph.cli.error.CommandException;
import org.ontograph.cli.option.Converters;
import org.postgresql.ds.PGSimpleDataSource;
import picocli.CommandLine.Option;

/** The graph that a command works on, and the way to PostgreSQL. The flags are the listener's, the variables psql's. */
final class GraphOptions {
    @Option(names = "--graph", paramLabel = "NAME", defaultValue = "default", description = "The graph (default).")
    private String graph;

    @Option(
            names = "--pghost",
            paramLabel = "HOST",
            defaultValue = "${env:OG_BOLT_PGHOST:-${env:PGHOST:-localhost}}",
            description = "PostgreSQL's host (OG_BOLT_PGHOST or PGHOST; localhost).")
    private String host;

    @Option(
            names = "--pgport",
            converter = Converters.Port.class,
            paramLabel = "PORT",
            defaultValue = "${env:OG_BOLT_PGPORT:-${env:PGPORT:-5432}}",
            description = "PostgreSQL's port (OG_BOLT_PGPORT or PGPORT; 5432).")
    private int port;

    @Option(
            names = "--pgdatabase",
            paramLabel = "NAME",
            defaultValue = "${env:OG_BOLT_PGDATABASE:-${env:PGDATABASE:-og}}",
            description = "The database that holds the graphs (OG_BOLT_PGDATABASE or PGDATABASE; og).")
    private String database;

    @Option(
            names = "--pguser",
            paramLabel = "ROLE",
            defaultValue = "${env:PGUSER:-${sys:user.name}}",
            description = "The role (PGUSER; your name). Its password comes from PGPASSWORD or ~/.pgpass.")
    private String role;

    @Option(
            names = "--pgsslmode",
            converter = Converters.PostgresSslMode.class,
            paramLabel = "MODE",
            defaultValue = "${env:OG_BOLT_PGSSLMODE:-${env:PGSSLMODE}}",
            description = "TLS to PostgreSQL, as libpq's sslmode (allow on loopback, otherwise verify-full).")
    private @Nullable String sslMode;

    @Option(
            names = "--pgsslrootcert",
            paramLabel = "FILE",
            defaultValue = "${env:OG_BOLT_PGSSLROOTCERT:-${env:PGSSLROOTCERT}}",
            description = "Who signed PostgreSQL's certificate (the authorities that Java trusts).")
    private @Nullable Path sslRootCertificate;

    @Option(
            names = "--skip-index",
            paramLabel = "NAME",
            description = "Leave out this index or constraint. May be repeated.")
    private Set<String> skippedIndexes = new HashSet<>();

    String graph() {
        return graph;
    }

    Set<String> skippedIndexes() {
        return skippedIndexes;
    }

    Connection connect() {
        // For psql, a folder stands for the socket of a server on this machine.
        Address server = Address.parse(host.startsWith("/") ? "localhost" : host, port);
        PGSimpleDataSource source = DataSources.of(server, database, sslMode, sslRootCertificate);
        // Outside a transaction, a pooler may hand each statement to another backend, and a named one stays behind.
        source.setPrepareThreshold(0);
        try {
            Connection connection = source.getConnection(role, System.getenv("PGPASSWORD"));
            if (!isInstalled(connection)) {
                connection.close();
                throw new CommandException(
                        "Ontograph is not installed in database " + database + ". Run install.sql there.");
            }
            return connection;
        } catch (SQLException failure) {
            throw new CommandException(explain(failure, server), failure);
        }
    }

    private String explain(SQLException failure, Address server) {
        if (failure.getCause() instanceof ConnectException || failure.getCause() instanceof UnknownHostException) {
            return "PostgreSQL does not answer at " + server + ". Start it, or check --pghost and --pgport.";
        }
        return "Cannot log in to PostgreSQL at " + server + " as " + role + " (" + failure.getMessage()
                + "). Check --pgdatabase, --pguser, PGPASSWORD and --pgsslmode.";
    }

    private static boolean isInstalled(Connection connection) throws SQLException {
        try (ResultSet schemas = connection.getMetaData().getSchemas(null, "ontograph")) {
            return schemas.next();
        }
    }
}
