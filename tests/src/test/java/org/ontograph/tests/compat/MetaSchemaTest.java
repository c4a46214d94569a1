package org.ontograph.tests.compat;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.neo4j.driver.Session;
import org.neo4j.driver.Transaction;
import org.neo4j.driver.Value;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;

class MetaSchemaTest {
    private static final String SCHEMA = "CALL apoc.meta.schema()";

    @OnBothHosts
    void showsDeclaredDirectionsOnAnEmptyGraph(TestGraph graph) {
        graph.sql(
                "SELECT og_create_type(?, 'Room', 'entity'), og_create_type(?, 'Booking', 'entity')",
                graph.name(),
                graph.name());
        graph.sql("SELECT og_add_property(?, 'Booking', 'starts', 'datetime', true)", graph.name());
        graph.sql("SELECT og_create_type(?, 'FOR', 'relation')", graph.name());
        graph.sql("SELECT og_add_role(?, 'FOR', 'booking', 'Booking', 0)", graph.name());
        graph.sql("SELECT og_add_role(?, 'FOR', 'room', 'Room', 1)", graph.name());

        Value schema = schema(graph);

        assertThat(schema.get("Booking").get("relationships").get("FOR").asMap())
                .containsEntry("direction", "out")
                .containsEntry("labels", List.of("Room"));
        assertThat(schema.get("Room")
                        .get("relationships")
                        .get("FOR")
                        .get("direction")
                        .asString())
                .isEqualTo("in");
        assertThat(schema.get("Booking").get("properties").get("starts").asMap())
                .containsEntry("type", "DATE_TIME")
                .containsEntry("existence", true);
    }

    @OnBothHosts
    void followsEveryWrite(TestGraph graph) {
        graph.run("CREATE (:Boat)");
        assertThat(boats(schema(graph))).isEqualTo(1);

        graph.sql("INSERT INTO " + graph.table("node") + " (id, labels) VALUES (9000000, '{Boat}')");
        assertThat(boats(schema(graph))).isEqualTo(2);

        try (Session session = graph.session();
                Transaction open = session.beginTransaction()) {
            for (int boats = 3; boats <= 4; boats++) {
                open.run("CREATE (:Boat)").consume();
                assertThat(boats(open.run(SCHEMA).single().get(0))).isEqualTo(boats);
                assertThat(boats(schema(graph))).isEqualTo(2);
            }
        }
        assertThat(boats(schema(graph))).isEqualTo(2);

        graph.sql("TRUNCATE " + graph.table("node"));
        assertThat(schema(graph).asMap()).isEmpty();
    }

    @OnBothHosts
    void findsAPropertyThatOnlyTheLastEntityHas(TestGraph graph) {
        graph.run("UNWIND range(1, 1500) AS i CREATE (:Boat {i: i})-[:AT {i: i}]->(:Port)");
        graph.run("CREATE (:Boat {flag: 'red'})-[:AT {since: date()}]->(:Port)");

        Value schema = schema(graph);

        assertThat(schema.get("Boat").get("properties").keys()).containsExactlyInAnyOrder("i", "flag");
        assertThat(schema.get("AT").get("properties").keys()).containsExactlyInAnyOrder("i", "since");
        assertThat(schema.get("AT").get("count").asInt()).isEqualTo(1501);
    }

    @OnBothHosts
    void showsNothingThatAPolicyHides(TestGraph graph) {
        graph.run(
                "CREATE (b:Boat {name: 'Gull'})-[:SECRET_LINK {secretWeight: 1}]->(:Secret:Boat {secretKey: 1}), (b)-[:TOWS]->(b),"
                        + " (b)-[:TOWS {secretRope: 1}]->(:Secret)");
        assertThat(boats(schema(graph))).isEqualTo(2);
        try (TestRole reader = graph.server().newRole()) {
            graph.sql("SELECT og_grant(?, ?, 'read')", graph.name(), reader.name());
            graph.sql("ALTER TABLE " + graph.table("node") + " ENABLE ROW LEVEL SECURITY");
            graph.sql("CREATE POLICY open ON " + graph.table("node") + " USING ('Secret' <> ALL (labels))");

            assertThat(boats(reader.run(graph.name(), SCHEMA).get(0).get(0))).isEqualTo(1);
            for (String call : List.of(
                    "apoc.meta.schema()",
                    "apoc.meta.data()",
                    "apoc.meta.stats()",
                    "apoc.meta.relTypeProperties()",
                    "db.schema.nodeTypeProperties()",
                    "db.schema.relTypeProperties()",
                    "ontograph.schema()")) {
                assertThat(reader.run(graph.name(), "CALL " + call).toString())
                        .as(call)
                        .containsAnyOf("Boat", "TOWS")
                        .doesNotContainIgnoringCase("secret");
            }
        }
    }

    private static Value schema(TestGraph graph) {
        return graph.run(SCHEMA).get(0).get(0);
    }

    private static int boats(Value schema) {
        return schema.get("Boat").get("count").asInt();
    }
}
