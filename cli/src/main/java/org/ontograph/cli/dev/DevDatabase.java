package org.ontograph.cli.dev;

import java.net.URI;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import org.ontograph.cli.postgres.Cluster;
import org.ontograph.cli.postgres.Login;
import org.ontograph.transfer.Progress;
import org.ontograph.transfer.cypher.BoltDatabase;
import org.ontograph.transfer.cypher.ScriptRunner;
import org.postgresql.PGConnection;

/** The database of {@code ontograph dev}, with its roles and graphs. */
record DevDatabase(Cluster cluster, Path home, String password) {
    static final String NAME = "og";
    static final String OWNER = "dev";
    static final String READER = "reader";

    /** The folder of each example, by the name of its graph. */
    private static final Map<String, String> EXAMPLES = Map.of("meeting", "meeting-rooms", "movies", "movies");

    Login owner() {
        return superuser().as(OWNER, password);
    }

    /** Makes what is missing, installs or upgrades Ontograph, and gives install.sql's report. */
    String install() throws SQLException {
        try (Connection connection = cluster.superuser().connect()) {
            createUnless(connection, "pg_database WHERE datname = '" + NAME + "'", "DATABASE " + NAME);
            // Before PostgreSQL 16, the right to create roles is as good as a superuser's.
            createRole(connection, OWNER, cluster.installation().majorVersion() >= 16 ? "LOGIN CREATEROLE" : "LOGIN");
            createRole(connection, READER, "LOGIN");
        }
        String report = cluster.psql(superuser())
                .with("--file=" + home.resolve("install.sql"))
                .run();
        cluster.psql(superuser())
                .with("--command=GRANT CREATE ON DATABASE " + NAME + " TO " + OWNER)
                .with("--command=GRANT CREATE ON SCHEMA public TO " + OWNER)
                .with("--command=GRANT EXECUTE ON FUNCTION og_set_setting, og_set_limits TO " + OWNER)
                .run();
        return report;
    }

    void loadExamples(URI bolt) {
        cluster.psql(owner())
                .with("--command=SELECT og_create_graph('default')")
                .run();
        EXAMPLES.forEach((graph, name) -> {
            Path example = home.resolve("examples").resolve(name);
            cluster.psql(owner())
                    .with("--file=" + example.resolve("schema.sql"))
                    .with("--command=SELECT og_grant('" + graph + "', '" + READER + "', 'read')")
                    .run();
            try (BoltDatabase database = new BoltDatabase(bolt, OWNER, password, graph)) {
                new ScriptRunner(database, new Progress(line -> {})).run(example.resolve("data.cypher"));
            }
        });
    }

    /** The relational example, whose script ends by mapping its tables. */
    void loadShop() {
        cluster.psql(owner())
                .with("--single-transaction")
                .with("--file=" + home.resolve("examples/shop/schema.sql"))
                .with("--command=SELECT og_grant('shop', '" + READER + "', 'read')")
                .with("--command=GRANT USAGE ON SCHEMA shop TO " + READER)
                .with("--command=GRANT SELECT ON ALL TABLES IN SCHEMA shop TO " + READER)
                .run();
    }

    private Login superuser() {
        return cluster.superuser().toDatabase(NAME);
    }

    private void createRole(Connection connection, String role, String options) throws SQLException {
        createUnless(connection, "pg_roles WHERE rolname = '" + role + "'", "ROLE " + role + " " + options);
        connection.unwrap(PGConnection.class).alterUserPassword(role, password.toCharArray(), null);
    }

    private static void createUnless(Connection connection, String existing, String definition) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            if (!statement.executeQuery("SELECT FROM " + existing).next()) {
                statement.execute("CREATE " + definition);
            }
        }
    }
}
