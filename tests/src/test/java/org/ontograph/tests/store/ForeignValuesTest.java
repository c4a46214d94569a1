package org.ontograph.tests.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.neo4j.driver.Record;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;

/** Labels and properties that plain SQL wrote in forms that Cypher never stores. */
class ForeignValuesTest {
    private static final List<String> NESTED = List.of(
            """
            {"city": "Oslo", "at": {"floor": 2}}""",
            """
            [{"sku": "p1"}, {"sku": "p2"}]""",
            "[[1, 2], [3]]",
            "[1, \"two\"]",
            """
            {"$type": "colour", "value": "red"}""",
            """
            {"$type": 7}""",
            """
            {"$type": "date", "value": "2024-13-45"}""",
            """
            {"$type": "date", "value": "2024-05-01", "note": "kept"}""",
            """
            {"$type": "point", "srid": 1, "x": 1, "y": 2}""",
            """
            {"$type": "point", "srid": 7203}""",
            """
            {"$type": "duration", "days": "many"}""",
            """
            {"$type": "bytes"}""",
            """
            {"$type": "floats"}""");

    /** Values in Cypher, and as plain SQL may write them. */
    private static final Map<String, String> KEYLESS = Map.of(
            "time('10:00:00.25-01:30')", "{'$type': 'time', 'value': '10:00:00.25-01:30'}",
            "time('10:00+02:00')", "{'$type': 'time', 'value': '10:00:00+02'}",
            "datetime('2024-05-01T10:00Z')", "{'$type': 'datetime', 'value': '2024-05-01T10:00:00+00:00'}",
            "datetime('2024-05-01T10:00[Europe/Oslo]')",
                    "{'$type': 'datetime', 'value': '2024-05-01T10:00+02:00[Europe/Oslo]'}",
            "duration({months: 1, days: -40})", "{'$type': 'duration', 'months': 1, 'days': -40}",
            "duration({nanoseconds: -1})", "{'$type': 'duration', 'nanos': -1}",
            "point({x: -1.5, y: 2})", "{'$type': 'point', 'srid': 7203, 'x': -1.5, 'y': 2}",
            "[point({x: 3, y: 0, z: 1})]", "[{'$type': 'point', 'srid': 9157, 'x': 3, 'y': 0, 'z': 1}]");

    @OnBothHosts
    void labelsHaveOneOrder(TestGraph graph) {
        graph.sql("INSERT INTO " + graph.table("node")
                + " (labels, properties) VALUES ('{b,A,Z}', '{\"v\": [1, 0]}'), ('{Z,b,A,Z}', '{}')");
        graph.run("CREATE (n:b) SET n:Z:A");
        assertThat(graph.run("MATCH (n) RETURN DISTINCT labels(n)"))
                .extracting(row -> row.get(0).asList())
                .containsExactly(List.of("b", "A", "Z"));
        assertThat(graph.run("CREATE (n:Y:X) RETURN n").get(0).get(0).asNode().labels())
                .containsExactly("Y", "X");
        graph.sql("SELECT og_add_embedding(?, 'A', 'v', 2)", graph.name());
        assertThat(graph.value("SELECT entity -> 'labels' FROM og_vector_search(?, 'A', 'v', '[1, 0]')", graph.name()))
                .isEqualTo("[\"b\", \"A\", \"Z\"]");
    }

    @OnBothHosts
    void nestedJsonReadsAsMapsAndListsAndIsFoundByItsValue(TestGraph graph) {
        NESTED.forEach(json -> insert(graph, json));
        assertThat(count(graph, "MATCH (n) WHERE n.v IS :: MAP | LIST<ANY>")).isEqualTo(NESTED.size());
        assertThat(count(graph, "MATCH (n) WHERE n.v > date('2000-01-01')")).isZero();
        withAndWithoutIndex(graph, () -> {
            assertThat(count(graph, "MATCH (a:Doc) MATCH (b:Doc {v: a.v})")).isEqualTo(NESTED.size());
            assertThat(count(graph, "MATCH (n:Doc {v: {city: 'Oslo', at: {floor: 2.0}}})"))
                    .isEqualTo(1);
        });
        graph.sql("SELECT og_create_type(?, 'Filed', 'entity')", graph.name());
        assertThat(count(graph, "MATCH (n) SET n:Filed, n.seen = true")).isEqualTo(NESTED.size());
    }

    @OnBothHosts
    void removingAPropertyLeavesTheNullsInsideAnother(TestGraph graph) {
        insert(graph, "{\"none\": null}");
        graph.run("MATCH (n) SET n.other = 1");
        graph.run("MATCH (n) REMOVE n.other");
        assertThat(graph.value("SELECT properties FROM " + graph.table("node"))).isEqualTo("{\"v\": {\"none\": null}}");
    }

    @OnBothHosts
    void aNullInAListMakesAComparisonUnknown(TestGraph graph) {
        insert(graph, "[\"a\", null]");
        assertThat(count(graph, "MATCH (n:Doc) WHERE n.v <> ['a', 'b']")).isZero();
        assertThat(count(graph, "MATCH (n:Doc) WHERE NOT 'b' IN n.v")).isZero();
    }

    @OnBothHosts
    void otherSpellingsOfAValueAreFoundAndGroupedWithIt(TestGraph graph) {
        insert(graph, IntStream.range(0, 70).mapToObj(i -> i + ".5").toList().toString());
        insert(graph, "{\"$type\": \"localdatetime\", \"value\": \"2024-05-01T10:00:00\"}");
        List<String> values = List.of("[i IN range(0, 69) | i + 0.5]", "localdatetime('2024-05-01T10:00')");
        values.forEach(value -> graph.run("CREATE (:Doc {v: " + value + "})"));
        withAndWithoutIndex(graph, () -> {
            values.forEach(value ->
                    assertThat(count(graph, "MATCH (n:Doc {v: " + value + "})")).isEqualTo(2));
            assertThat(count(graph, "MATCH (n:Doc) WHERE n.v <= " + values.get(1)))
                    .isEqualTo(2);
            assertThat(count(graph, "MATCH (n:Doc) WITH DISTINCT n.v AS v")).isEqualTo(2);
        });
    }

    @OnBothHosts
    void aValueWithoutItsKeyIsGivenOne(TestGraph graph) {
        KEYLESS.forEach((value, json) -> insert(graph, json.replace('\'', '"')));
        withAndWithoutIndex(graph, () -> KEYLESS.keySet()
                .forEach(value -> assertThat(count(graph, "MATCH (n:Doc {v: " + value + "})"))
                        .as(value)
                        .isEqualTo(1)));
        assertThat(count(graph, "MATCH (n:Doc) WHERE n.v > time('09:00Z')")).isEqualTo(1);
        assertThatThrownBy(() -> insert(graph, "{\"$type\": \"datetime\", \"value\": \"+12024-05-01T10:00Z\"}"))
                .hasMessageContaining("has no key");
    }

    @OnBothHosts
    void aRepairAddsTheKeysThatTriggersDidNot(TestGraph graph) {
        graph.sql("ALTER TABLE " + graph.table("node") + " DISABLE TRIGGER USER");
        insert(graph, "{\"$type\": \"duration\", \"days\": 2}");
        assertThat(graph.sql("SELECT detail FROM og_check_integrity(?)", graph.name()))
                .contains(List.of("The value of `v` lacks its key"));
        graph.sql("SELECT og_repair_graph(?)", graph.name());
        assertThat(graph.sql("SELECT * FROM og_check_integrity(?)", graph.name()))
                .isEmpty();
    }

    @OnBothHosts
    void aLongListIsUniqueAcrossItsForms(TestGraph graph) {
        graph.run("CREATE CONSTRAINT FOR (n:Doc) REQUIRE n.v IS UNIQUE");
        String create = "CREATE (:Doc {v: [i IN range(0, $last) | i / 7.0]})";
        IntFunction<String> array = last ->
                IntStream.rangeClosed(0, last).mapToObj(i -> i / 7.0).toList().toString();
        graph.run(create, Map.of("last", 63));
        assertThatThrownBy(() -> insert(graph, array.apply(63))).hasMessageContaining("duplicate key");
        insert(graph, array.apply(64));
        assertThatThrownBy(() -> graph.run(create, Map.of("last", 64))).hasMessageContaining("already exists");
    }

    @OnBothHosts
    void schemasAndSearchesCopeWithNestedJson(TestGraph graph) {
        graph.run("CREATE FULLTEXT INDEX words FOR (n:Doc) ON EACH [n.v]");
        graph.run("CREATE VECTOR INDEX meaning FOR (n:Doc) ON n.v");
        Stream.concat(Stream.of("null"), NESTED.stream()).forEach(json -> insert(graph, json));
        graph.sql("INSERT INTO " + graph.table("relationship")
                + " (source, type, target, properties) VALUES (0, 'CITES', 1, '{\"m\": {}, \"none\": null}')");

        Record types = graph.run(
                        "CALL apoc.meta.schema() YIELD value"
                                + " RETURN value.Doc.properties.v.type, value.CITES.properties.m.type, keys(value.CITES.properties)")
                .get(0);
        assertThat(types.values()).map(value -> value.asObject()).containsExactly("MAP", "MAP", List.of("m"));
        assertThat(graph.run("CALL db.schema.nodeTypeProperties() YIELD propertyTypes")
                        .get(0)
                        .get(0)
                        .asList())
                .containsExactlyInAnyOrder("Map", "MapArray", "ListArray", "LongArray");
        for (String procedure :
                List.of("apoc.meta.data", "apoc.meta.graph", "apoc.meta.relTypeProperties", "ontograph.schema")) {
            assertThat(graph.run("CALL " + procedure + "()")).as(procedure).isNotEmpty();
        }
        assertThat(count(graph, "CALL db.index.fulltext.queryNodes('words', 'two') YIELD node"))
                .isEqualTo(1);
        assertThat(count(graph, "CALL db.index.vector.queryNodes('meaning', 5, [1, 2]) YIELD node"))
                .isZero();
    }

    private static void insert(TestGraph graph, String json) {
        graph.sql(
                "INSERT INTO " + graph.table("node")
                        + " (labels, properties) VALUES ('{Doc}', jsonb_build_object('v', ?::jsonb))",
                json);
    }

    private static void withAndWithoutIndex(TestGraph graph, Runnable check) {
        check.run();
        graph.run("CREATE INDEX FOR (n:Doc) ON n.v");
        check.run();
    }

    private static int count(TestGraph graph, String clauses) {
        return graph.run(clauses + " RETURN count(*)").get(0).get(0).asInt();
    }
}
