package org.ontograph.cli.postgres;

import java.security.SecureRandom;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.HexFormat;

/** A way into one database of a server on this machine. */
public record Login(int port, String database, String role, String password) {
    public static final String HOST = "127.0.0.1";

    public Login toDatabase(String name) {
        return new Login(port, name, role, password);
    }

    public Login as(String otherRole, String otherPassword) {
        return new Login(port, database, otherRole, otherPassword);
    }

    public String jdbcUrl() {
        return "jdbc:postgresql://" + HOST + ":" + port + "/" + database;
    }

    public Connection connect() throws SQLException {
        return DriverManager.getConnection(jdbcUrl(), role, password);
    }

    /** A client program of PostgreSQL's, such as psql or pg_dump, that logs in this way. */
    public Program usedBy(Program client) {
        return client.withVariable("PGHOST", HOST)
                .withVariable("PGPORT", Integer.toString(port))
                .withVariable("PGDATABASE", database)
                .withVariable("PGUSER", role)
                .withVariable("PGPASSWORD", password);
    }

    public static String randomPassword() {
        byte[] random = new byte[16];
        new SecureRandom().nextBytes(random);
        return HexFormat.of().formatHex(random);
    }

    @Override
    public String toString() {
        return role + "@" + HOST + ":" + port + "/" + database;
    }
}
