package org.ontograph.tests.install;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.neo4j.driver.Record;
import org.neo4j.driver.exceptions.ClientException;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;
import org.ontograph.tests.harness.TestServer;

/** A graph with every type of value, index and constraint, and the checks that it has come through unharmed. */
final class Sample {
    static final String GRAPH = "sample";

    private Sample() {}

    static TestGraph load(TestServer server) throws IOException {
        return load(server.newGraph(GRAPH));
    }

    static TestGraph load(TestGraph graph) throws IOException {
        graph.sql("SELECT og_create_type(?, 'Declared', 'entity')", graph.name());
        graph.sql("SELECT og_add_property(?, 'Declared', 'since', 'date', required => true)", graph.name());
        try (InputStream script = Sample.class.getResourceAsStream("sample.cypher")) {
            for (String statement : new String(script.readAllBytes(), UTF_8).split(";\n")) {
                graph.run(statement, Map.of("bytes", new byte[] {0, -1}));
            }
        }
        return graph;
    }

    /** All that the graph holds, and what its indexes find, as text. */
    static List<String> contents(TestRole reader) {
        return contents(reader, GRAPH);
    }

    static List<String> contents(TestRole reader, String graph) {
        return Stream.of(
                        """
                        MATCH (n) UNWIND [null] + keys(n) AS key
                        RETURN id(n) AS id, labels(n), key, n[key] ORDER BY id, key""",
                        "MATCH (a)-[r]->(b) RETURN id(a), id(b), type(r) AS type, r.weight, r.note ORDER BY type",
                        "SHOW INDEXES YIELD name, type, state, labelsOrTypes, properties ORDER BY name",
                        "SHOW CONSTRAINTS YIELD name, type, labelsOrTypes, properties ORDER BY name",
                        "MATCH (n:Thing {name: 'second'}) RETURN n.code",
                        "MATCH (n:Thing) WHERE n.text CONTAINS 'pep' RETURN n.code",
                        "MATCH ()-[r:LINKS]->() WHERE r.weight < 1 RETURN r.note",
                        "CALL db.index.fulltext.queryNodes('words', 'spice') YIELD node RETURN node.name",
                        "CALL db.index.fulltext.queryRelationships('notes', 'well') YIELD relationship RETURN relationship.note",
                        """
                        CALL db.index.vector.queryNodes('near', 1, [i IN range(1, 200) | 1.0 / i]) YIELD node
                        RETURN node.name""")
                .flatMap(query -> {
                    List<Record> rows = reader.run(graph, query);
                    assertThat(rows).as(query).isNotEmpty();
                    return rows.stream().map(row -> row.values().toString());
                })
                .toList();
    }

    /** Checks that the rules still hold, and that the indexes take in a new node. */
    static void assertWritable(TestRole writer) {
        assertWritable(writer, GRAPH);
    }

    static void assertWritable(TestRole writer, String graph) {
        for (String forbidden : List.of(
                "CREATE (:Thing {name: 'again', code: 1})", "CREATE (:Thing {code: 9})", "CREATE (:Declared)")) {
            assertThatThrownBy(() -> writer.run(graph, forbidden))
                    .isInstanceOfSatisfying(
                            ClientException.class, e -> assertThat(e.code()).endsWith("ConstraintValidationFailed"));
        }
        writer.run(graph, "CREATE (:Thing {name: 'third', text: 'saffron', embedding: [i IN range(1, 200) | -0.5]})");
        assertThat(
                        writer.run(
                                graph,
                                """
                        CALL db.index.fulltext.queryNodes('words', 'saffron') YIELD node AS named
                        CALL db.index.vector.queryNodes('near', 1, [i IN range(1, 200) | -1.0]) YIELD node
                        WHERE node = named RETURN node"""))
                .hasSize(1);
        assertThat(writer.sql("SELECT * FROM og_check_integrity(?)", graph)).isEmpty();
    }
}
