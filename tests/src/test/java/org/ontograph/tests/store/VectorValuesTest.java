package org.ontograph.tests.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.neo4j.driver.Session;
import org.neo4j.driver.summary.Notification;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.OnPlJava;
import org.ontograph.tests.harness.TestGraph;

/** Vectors and UUIDs as properties. Neo4j's Community Edition stores neither, so these answers are not recorded. */
class VectorValuesTest {
    private static final String CREATE =
            """
            UNWIND [2, 100] AS size UNWIND [x IN range(1, 3) | [i IN range(1, size) | x + i / 64.0]] AS numbers
            CREATE (:Doc {size: size, first: toInteger(numbers[0]), list: numbers, id: uuid(size, toInteger(numbers[0])),
                          single: vector(numbers, size, FLOAT32), double: vector(numbers, size, FLOAT64)})""";

    @OnBothHosts
    void theyKeepTheirTypesInTheTablesAndInMemory(TestGraph graph) {
        graph.run(CREATE);
        for (int round = 0; round < 3; round++) {
            assertThat(
                            graph.run(
                                    """
                    MATCH (d:Doc) WHERE d.single = vector(d.list, d.size, FLOAT32) AND properties(d).double = vector(d.list, d.size, FLOAT)
                        AND d.single <> d.double AND d.double <> d.list AND d.id = uuid(d.size, d.first)
                    RETURN DISTINCT valueType(d.single) ORDER BY valueType(d.single)"""))
                    .extracting(row -> row.get(0).asString())
                    .containsExactly("VECTOR<FLOAT32 NOT NULL>(100) NOT NULL", "VECTOR<FLOAT32 NOT NULL>(2) NOT NULL");
        }
        assertThat(graph.sql("SELECT * FROM og_check_integrity(?)", graph.name()))
                .isEmpty();
    }

    @OnBothHosts
    void aVectorIndexFindsThemByAVector(TestGraph graph) {
        graph.run(CREATE);
        graph.run(
                "CREATE VECTOR INDEX docs FOR (d:Doc) ON d.single OPTIONS {indexConfig: {`vector.similarity_function`: 'euclidean'}}");
        assertThat(
                        graph.run(
                                "MATCH (d:Doc) CALL db.index.vector.queryNodes('docs', 1, d.single) YIELD node RETURN node = d"))
                .hasSize(6)
                .allMatch(row -> row.get(0).asBoolean());
    }

    @OnBothHosts
    void constraintsTellTheirTypesApart(TestGraph graph) {
        graph.run("CREATE CONSTRAINT FOR (d:Typed) REQUIRE d.v IS :: VECTOR<INT32>(2) | VECTOR<FLOAT64>(100) | UUID");
        graph.run("CREATE CONSTRAINT FOR (d:Unique) REQUIRE d.v IS UNIQUE");
        String hundred = "[i IN range(1, 100) | i / 2.0]";
        for (String value : List.of("vector([1, 2], 2, INT32)", "vector(" + hundred + ", 100, FLOAT)", "uuid(1, 2)")) {
            graph.run("CREATE (:Typed:Unique {v: " + value + "})");
            assertThatThrownBy(() -> graph.run("CREATE (:Unique {v: " + value + "})"))
                    .hasMessageContaining("already exists");
        }
        for (String value : List.of(
                "vector([1, 2], 2, INT16)", "vector(" + hundred + ", 100, FLOAT32)", hundred, "toString(uuid(1, 2))")) {
            graph.run("CREATE (:Unique {v: " + value + "})");
            assertThatThrownBy(() -> graph.run("CREATE (:Typed {v: " + value + "})"))
                    .hasMessageContaining("to be of type");
        }
        assertThatThrownBy(() -> graph.run("CREATE ({v: [vector([1], 1, INT8)]})"))
                .hasMessageContaining("Collections containing vectors");
    }

    @OnPlJava
    void sqlPassesThemAsTaggedJson(TestGraph graph) {
        String parameters =
                """
                {"u": {"$type": "uuid", "value": "00000000-0000-0001-0000-000000000002"}, "v": {"$type": "vector", "value": [1.5, 2.0], "coordinates": "FLOAT32"}}""";
        assertThat(graph.value(
                        "SELECT og_cypher(?, 'CREATE (n {u: $u, v: $v}) RETURN n.u AS u, n.v AS v', ?::jsonb)",
                        graph.name(),
                        parameters))
                .isEqualTo(parameters);
        assertThat(graph.value("SELECT properties FROM " + graph.table("node"))).isEqualTo(parameters);
    }

    @OnBothHosts
    void anOlderDriverIsToldOfItsPlaceholder(TestGraph graph) {
        try (Session session = graph.session()) {
            assertThat(session.run("RETURN vector([1], 1, INT8)").consume().notifications())
                    .extracting(Notification::code)
                    .containsExactly("Neo.ClientNotification.Request.UnsupportedType");
        }
    }
}
