package org.ontograph.tests.clients;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.Driver;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.Project;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.Unchecked;

/** Runs the neo4j-jdbc that the module tests/neo4j-jdbc fetches. */
class Neo4jJdbcTest {
    private static final Path JARS = Project.root().resolve("tests/neo4j-jdbc/target/lib");
    private static URLClassLoader loader;

    @BeforeAll
    static void load() throws IOException {
        Assumptions.assumeTrue(Files.isDirectory(JARS), "mvn verify fetches neo4j-jdbc");
        try (Stream<Path> jars = Files.list(JARS)) {
            loader = new URLClassLoader(
                    jars.map(jar -> Unchecked.get(() -> jar.toUri().toURL())).toArray(URL[]::new),
                    ClassLoader.getPlatformClassLoader());
        }
    }

    @OnBothHosts
    void itDescribesAGraph(TestGraph graph) throws Exception {
        graph.run("CREATE CONSTRAINT hull FOR (b:Boat) REQUIRE b.hull IS UNIQUE");
        graph.run("CREATE (:Boat {hull: 1, name: 'Tern'})-[:MOORED_AT]->(:Pier {name: 'North'})");
        try (Connection connection = connect("jdbc:neo4j://", graph)) {
            DatabaseMetaData described = connection.getMetaData();
            assertThat(described.getDatabaseProductName()).startsWith("Neo4j Kernel");
            assertThat(described.getUserName()).isEqualTo(graph.server().owner().name());
            assertThat(described.getMaxConnections()).isPositive();
            assertThat(described.isReadOnly()).isFalse();
            assertThat(described.allProceduresAreCallable()).isTrue();
            assertThat(column(described.getCatalogs(), "TABLE_CAT")).contains(graph.name());
            assertThat(column(described.getTables(null, null, null, null), "TABLE_NAME"))
                    .contains("Boat", "Pier", "Boat_MOORED_AT_Pier");
            assertThat(column(described.getColumns(null, null, "Boat", null), "COLUMN_NAME"))
                    .contains("hull", "name");
            assertThat(column(described.getPrimaryKeys(null, null, "Boat"), "COLUMN_NAME"))
                    .containsExactly("hull");
            assertThat(column(described.getIndexInfo(null, null, "Boat", true, false), "INDEX_NAME"))
                    .contains("hull");
            assertThat(column(described.getProcedures(null, null, "db.labels"), "PROCEDURE_NAME"))
                    .containsExactly("db.labels");
            assertThat(column(described.getFunctions(null, null, "toUpper"), "FUNCTION_NAME"))
                    .containsExactly("toUpper");
        }
    }

    @OnBothHosts
    void itRunsTransactionsOverBoltAndOverHttp(TestGraph graph) throws Exception {
        for (String scheme : List.of("jdbc:neo4j://", "jdbc:neo4j:http://")) {
            try (Connection connection = connect(scheme, graph);
                    PreparedStatement create = connection.prepareStatement("CREATE (:Trip {via: ?, day: ?})");
                    Statement read = connection.createStatement()) {
                connection.setAutoCommit(false);
                create.setString(1, scheme);
                create.setDate(2, java.sql.Date.valueOf(LocalDate.of(2020, 1, 2)));
                create.executeUpdate();
                connection.rollback();
                create.executeUpdate();
                connection.commit();
                connection.setAutoCommit(true);
                assertThat(column(read.executeQuery("MATCH (t:Trip) RETURN t.via + t.day.year AS trip"), "trip"))
                        .containsOnlyOnce(scheme + 2020);
            }
        }
    }

    /** The driver finds its transports through the thread's class loader. */
    private static Connection connect(String scheme, TestGraph graph) throws Exception {
        Properties login = new Properties();
        login.setProperty("user", graph.server().owner().name());
        login.setProperty("password", graph.server().owner().password());
        ClassLoader own = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(loader);
        try {
            Driver driver = (Driver) loader.loadClass("org.neo4j.jdbc.Neo4jDriver")
                    .getConstructor()
                    .newInstance();
            return driver.connect(scheme + graph.server().boltUri().getAuthority() + "/" + graph.name(), login);
        } finally {
            Thread.currentThread().setContextClassLoader(own);
        }
    }

    private static List<String> column(ResultSet rows, String name) throws SQLException {
        try (rows) {
            List<String> values = new ArrayList<>();
            while (rows.next()) {
                values.add(rows.getString(name));
            }
            return values;
        }
    }
}
