package org.ontograph.tests.compat;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.neo4j.driver.Session;
import org.neo4j.driver.summary.QueryType;
import org.neo4j.driver.summary.ResultSummary;
import org.ontograph.tests.harness.Drivers;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;

class CommandsTest {
    @OnBothHosts
    void createsAndDropsGraphsAsDatabases(TestGraph graph) {
        String name = graph.name() + "-two";
        Map<String, String> named = Map.of("name", name.toUpperCase(Locale.ROOT));

        assertThat(summary(graph, "CREATE DATABASE `" + name + "`").counters().systemUpdates())
                .isEqualTo(1);
        assertThat(Drivers.codeOf(() -> graph.run("CREATE DATABASE $name", named)))
                .endsWith("ExistingDatabaseFound");
        graph.server().owner().run(name, "CREATE ()");
        graph.run("CREATE DATABASE $name IF NOT EXISTS", named);
        assertThat(graph.server().owner().run(name, "MATCH (n) RETURN n")).hasSize(1);
        graph.run("CREATE OR REPLACE DATABASE $name", named);
        assertThat(graph.server().owner().run(name, "MATCH (n) RETURN n")).isEmpty();
        assertThat(column(graph, "SHOW DATABASES YIELD name")).contains(graph.name(), name, "system");
        assertThat(column(graph, "SHOW HOME DATABASE YIELD name")).containsExactly(graph.name());

        try (TestRole writer = graph.server().newRole()) {
            graph.sql("SELECT og_grant(?, ?, 'write')", graph.name(), writer.name());
            for (String command :
                    List.of("CREATE DATABASE other", "DROP DATABASE `" + name + "`", "CREATE INDEX FOR (n:A) ON n.k")) {
                assertThat(Drivers.codeOf(() -> writer.run(graph.name(), command)))
                        .as(command)
                        .endsWith("Forbidden");
            }
            assertThat(writer.run(graph.name(), "SHOW DATABASES YIELD name")).hasSize(2);
            assertThat(writer.run("system", "SHOW DATABASES YIELD name")).hasSize(2);
            assertThat(writer.run(graph.name(), "SHOW CURRENT USER")
                            .get(0)
                            .get("user")
                            .asString())
                    .isEqualTo(writer.name());
        }

        graph.server().owner().run(name, "DROP DATABASE $name", named);
        graph.run("DROP DATABASE $name IF EXISTS", named);
        assertThat(Drivers.codeOf(() -> graph.run("DROP DATABASE $name", named)))
                .endsWith("DatabaseNotFound");
        assertThat(Drivers.codeOf(() -> graph.run("DROP DATABASE neo4j"))).endsWith("Forbidden");
    }

    @OnBothHosts
    void showsStatementsThatCreateTheSameSchema(TestGraph graph) {
        Stream.of(
                        "CONSTRAINT FOR (n:`a``b`) REQUIRE (n.x, n.`y'z`) IS NODE KEY",
                        "CONSTRAINT FOR ()-[r:R]-() REQUIRE r.x IS RELATIONSHIP KEY",
                        "CONSTRAINT FOR (n:A) REQUIRE n.x IS NOT NULL",
                        "CONSTRAINT FOR ()-[r:R]-() REQUIRE r.y IS :: INTEGER | LIST<STRING NOT NULL>",
                        "POINT INDEX FOR (n:A) ON n.p",
                        "FULLTEXT INDEX FOR ()-[r:R|S]-() ON EACH [r.a, r.b] OPTIONS {indexConfig: {`fulltext.analyzer`: 'cjk'}}",
                        "VECTOR INDEX FOR (n:A) ON n.v OPTIONS {indexConfig: {`vector.dimensions`: 3}}")
                .forEach(definition -> graph.run("CREATE " + definition));
        List<String> statements = createStatements(graph);

        assertThat(column(graph, "SHOW CONSTRAINTS YIELD type"))
                .containsExactlyInAnyOrder(
                        "NODE_KEY", "RELATIONSHIP_KEY", "NODE_PROPERTY_EXISTENCE", "RELATIONSHIP_PROPERTY_TYPE");
        try (TestGraph copy = graph.server().newGraph()) {
            column(copy, "SHOW INDEXES YIELD name").forEach(name -> copy.run("DROP INDEX " + name));
            statements.forEach(copy::run);
            assertThat(createStatements(copy)).isEqualTo(statements).hasSize(9);
        }
    }

    @OnBothHosts
    void saysWhenACommandHasNoEffect(TestGraph graph) {
        assertThat(summary(graph, "CREATE INDEX a FOR (n:A) ON n.k").queryType())
                .isEqualTo(QueryType.WRITE_ONLY);
        assertThat(summary(graph, "SHOW INDEXES").queryType()).isEqualTo(QueryType.READ_ONLY);

        assertThat(summary(graph, "CREATE INDEX b IF NOT EXISTS FOR (n:A) ON n.k")
                        .gqlStatusObjects())
                .anyMatch(status -> status.gqlStatus().equals("00NA0"));
        assertThat(summary(graph, "DROP CONSTRAINT c IF EXISTS").gqlStatusObjects())
                .anyMatch(status -> status.gqlStatus().equals("00NA1"));
    }

    @OnBothHosts
    void keepsHostileNamesAsNames(TestGraph graph) {
        String hostile = "x`) DETACH DELETE e // \\u0060 %s '";
        graph.run("CREATE (n:Old {k: 1}), (:Other)");

        graph.run("CALL apoc.refactor.rename.label('Old', $name)", Map.of("name", hostile));

        assertThat(column(graph, "CALL db.labels()")).containsExactlyInAnyOrder(hostile, "Other");
        assertThat(graph.run("CALL apoc.cypher.run('RETURN 1', $values)", Map.of("values", Map.of(hostile, 1))))
                .hasSize(1);
    }

    private static List<String> createStatements(TestGraph graph) {
        return Stream.of("INDEXES", "CONSTRAINTS")
                .flatMap(kind -> column(graph, "SHOW " + kind + " YIELD createStatement").stream())
                .distinct()
                .toList();
    }

    private static List<String> column(TestGraph graph, String query) {
        return graph.run(query).stream().map(row -> row.get(0).asString()).toList();
    }

    private static ResultSummary summary(TestGraph graph, String query) {
        try (Session session = graph.session()) {
            return session.run(query).consume();
        }
    }
}
