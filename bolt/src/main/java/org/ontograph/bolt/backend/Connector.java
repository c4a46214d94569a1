package org.ontograph.bolt.backend;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.ontograph.bolt.support.Address;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.postgresql.PGConnection;
import org.postgresql.PGProperty;
import org.postgresql.ds.PGSimpleDataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Opens connections to PostgreSQL, always with a password that the server has checked. */
final class Connector {
    private static final Logger LOG = LoggerFactory.getLogger(Connector.class);
    private static final String SURVEY =
            """
            SELECT pg_backend_pid(), r.oid, r.rolconnlimit >= 0, pg_is_in_recovery(),
                current_setting('transaction_read_only')::boolean,
                extract(epoch FROM current_setting('idle_in_transaction_session_timeout')::interval) * 1000,
                extract(epoch FROM current_setting('statement_timeout')::interval) * 1000,
                current_setting('lock_timeout') <> '0', %s,
                to_regnamespace('ontograph') IS NOT NULL, to_regprocedure('ontograph.bolt(bytea)') IS NOT NULL
            FROM pg_catalog.pg_roles r WHERE r.rolname = session_user"""
                    .formatted(ConnectionBudget.FREE_SLOTS);

    private final PostgresConfig config;
    private final AtomicInteger nextStandby = new AtomicInteger();
    private volatile int lastPrimary;

    Connector(PostgresConfig config) {
        this.config = config;
    }

    /** Looks for the primary anew each time, so that a promotion is followed. A lone server may be a standby. */
    Link toPrimary(Credentials credentials) {
        boolean alone = config.servers().size() == 1;
        Link link = search(credentials, lastPrimary, found -> alone || !found.standby(), "primary");
        lastPrimary = config.servers().indexOf(link.server());
        return link;
    }

    /** Takes the standbys in turn. */
    Link toStandby(Credentials credentials) {
        Link link = search(credentials, nextStandby.get(), Link::standby, "standby");
        nextStandby.set(config.servers().indexOf(link.server()) + 1);
        return link;
    }

    /** Asks as pg_isready does: a server that wants a password, or refuses the role, is up. */
    boolean isReachable(Address server) {
        try {
            source(server).getConnection("ontograph_health_check", null).close();
            return true;
        } catch (SQLException e) {
            return SqlFailures.isWrongLogin(e) || !SqlFailures.isUnavailable(e);
        }
    }

    private Link search(Credentials credentials, int first, Predicate<Link> fits, String wanted) {
        CypherException failure =
                Status.DATABASE_UNAVAILABLE.exception("None of the PostgreSQL servers is a " + wanted + " now.");
        for (int i = 0; i < config.servers().size(); i++) {
            Address server = config.servers().get((first + i) % config.servers().size());
            try {
                Link link = open(server, credentials);
                if (fits.test(link)) {
                    return link;
                }
                link.close();
            } catch (SQLException e) {
                LOG.debug("No connection to {}: {}", server, e.getMessage());
                if (failure.status() == Status.DATABASE_UNAVAILABLE) {
                    failure = SqlFailures.ofConnecting(e, server);
                }
            }
        }
        throw failure;
    }

    private Link open(Address server, Credentials credentials) throws SQLException {
        PGSimpleDataSource source = source(server);
        source.setProperty(PGProperty.REQUIRE_AUTH, "scram-sha-256,md5,password");
        // No statement gets a name before the session is known to be ours alone.
        source.setPrepareThreshold(0);
        Connection connection =
                source.getConnection(credentials.role(), credentials.password().value());
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery(SURVEY)) {
            row.next();
            PGConnection driver = connection.unwrap(PGConnection.class);
            // A pooler makes up the process id that it gives at login.
            boolean pooled = row.getInt(1) != driver.getBackendPID();
            driver.setPrepareThreshold(pooled ? 0 : 1);
            return new Link(
                    connection,
                    server,
                    pooled,
                    row.getLong(2),
                    row.getBoolean(3),
                    row.getBoolean(4),
                    row.getBoolean(5),
                    Duration.ofMillis(row.getLong(6)),
                    Duration.ofMillis(row.getLong(7)),
                    row.getBoolean(8),
                    row.getInt(9),
                    host(row.getBoolean(10), row.getBoolean(11)));
        } catch (SQLException | RuntimeException e) {
            Link.close(connection);
            throw e;
        }
    }

    private EngineHost host(boolean installed, boolean inPlJava) {
        EngineHost wanted = config.engineHost();
        if (!installed || (wanted == EngineHost.PLJAVA && !inPlJava)) {
            throw Status.DATABASE_NOT_FOUND.exception("Ontograph is not installed" + (installed ? " on PL/Java" : "")
                    + " in database " + config.database() + ". Run install.sql there.");
        }
        return Objects.requireNonNullElse(wanted, inPlJava ? EngineHost.PLJAVA : EngineHost.LISTENER);
    }

    private PGSimpleDataSource source(Address server) {
        return DataSources.of(server, config.database(), config.sslMode(), config.sslRootCertificate());
    }
}
