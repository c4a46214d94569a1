package org.ontograph.tests.compat;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.assertj.core.api.SoftAssertions;
import org.neo4j.driver.Result;
import org.neo4j.driver.Session;
import org.neo4j.driver.summary.Notification;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.Project;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;
import org.ontograph.tests.harness.TestServer;

class GraphCheckTest {
    private static String notes(TestGraph graph, String query, Map<String, Object> parameters) {
        try (Session session = graph.session()) {
            return notes(session, query, parameters);
        }
    }

    private static String notes(Session session, String query, Map<String, Object> parameters) {
        Result result = session.run(query, parameters);
        result.list();
        return result.consume().notifications().stream()
                .map(Notification::description)
                .collect(Collectors.joining("\n"));
    }

    @OnBothHosts
    void namesTheRepairOfEachMistakeAndLeavesTheRightQueryAlone(TestServer server) throws IOException {
        SoftAssertions softly = new SoftAssertions();
        for (String file : List.of("shop.txt", "university.txt")) {
            List<String> paragraphs =
                    List.of(Files.readString(Project.root().resolve("tests/src/test/mistakes/" + file))
                            .split("\n\n"));
            try (TestGraph graph = server.newGraph()) {
                graph.run(paragraphs.get(1));
                for (String question : paragraphs.subList(2, paragraphs.size())) {
                    List<String> lines = question.lines().toList();
                    softly.assertThat(notes(graph, lines.get(0), Map.of()))
                            .as(lines.get(0))
                            .contains(lines.get(1));
                    softly.assertThat(notes(graph, lines.get(2), Map.of()))
                            .as(lines.get(2))
                            .isEmpty();
                }
            }
        }
        softly.assertAll();
    }

    @OnBothHosts
    void leavesAloneALinkThatTheFirstRelationshipsOfItsTypeLack(TestGraph graph) {
        graph.run("CREATE (p:Person) WITH p UNWIND range(1, 5100) AS i CREATE (:Post)-[:BY]->(p)");
        graph.run("MATCH (p:Person) CREATE (:Comment {n: 1})-[:BY]->(p)");
        assertThat(notes(graph, "MATCH (c:Comment)-[:BY]->(:Person) WHERE c.n > 0 AND c.n % 2 = 0 RETURN c", Map.of()))
                .isEmpty();
    }

    @OnBothHosts
    void followsParametersAndWrites(TestGraph graph) {
        String query = "MATCH (g:Genre {name: $name}) RETURN count(g)";
        graph.run("CREATE (:Genre {name: 'Drama'})");
        assertThat(notes(graph, query, Map.of("name", "drama"))).contains("Did you mean 'Drama'");
        assertThat(notes(graph, "EXPLAIN " + query, Map.of("name", "drama"))).contains("Did you mean 'Drama'");
        assertThat(notes(graph, "EXPLAIN " + query, Map.of())).doesNotContain("Drama");
        graph.run("CREATE (:Genre {name: 'drama'})");
        assertThat(notes(graph, "EXPLAIN " + query, Map.of("name", "drama"))).isEmpty();
    }

    @OnBothHosts
    void doesNotTakeASampleForTheWhole(TestGraph graph) {
        graph.run("UNWIND range(1, 5100) AS n CREATE (:User {name: 'Ada'})");
        graph.run("CREATE (:User {name: 'ada', rare: 1})");
        assertThat(notes(graph, "MATCH (u:User) WHERE u.name <> 'ada' RETURN count(u), sum(u.rare)", Map.of()))
                .isEmpty();
        assertThat(notes(graph, "MATCH (u:User {name: 'ADA'}) RETURN u", Map.of()))
                .contains("Did you mean 'Ada'");
    }

    @OnBothHosts
    void tellsNothingOfRowsThatAPolicyHides(TestGraph graph) {
        graph.run("CREATE (:Case {name: 'Open'}), (:Case {name: 'Secret', informant: 'X'})");
        try (TestRole reader = graph.server().newRole();
                Session session = reader.session(graph.name())) {
            graph.sql("SELECT og_grant(?, ?, 'read')", graph.name(), reader.name());
            graph.sql("ALTER TABLE " + graph.table("node") + " ENABLE ROW LEVEL SECURITY");
            graph.sql("CREATE POLICY open ON " + graph.table("node") + " USING (properties ->> 'name' = 'Open')");
            assertThat(notes(graph, "MATCH (c:Case {name: 'secret'}) RETURN c", Map.of()))
                    .contains("'Secret'");
            assertThat(notes(session, "MATCH (c:Case {name: 'secret'}) RETURN c.title", Map.of()))
                    .contains("They have `name`.")
                    .doesNotContain("Secret", "informant");
        }
    }
}
