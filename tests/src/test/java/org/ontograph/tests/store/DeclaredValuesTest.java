package org.ontograph.tests.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;

/** Cypher and plain SQL convert a value to its declared type alike, so that MERGE finds what either one stored. */
class DeclaredValuesTest {
    @OnBothHosts
    void mergeFindsTheDatetimeThatSqlMadeOfTheSameText(TestGraph graph) {
        Random random = new Random(11);
        List<String> texts = Stream.generate(() -> pick(random, "2024-05-01", "0001-01-01", "9999-12-31", "2024-02-29")
                        + pick(random, "T", " ")
                        + pick(random, "00:00", "23:59:59", "10:00:00", "10:00:00.5", "00:00:00.000001000")
                        + pick(random, "", "Z", "+02", "-0530", "+17:45", "-00:00"))
                .limit(200)
                .distinct()
                .toList();
        assertMergeFinds(graph, "datetime", texts, text -> "\"" + text + "\"");
    }

    @OnBothHosts
    void mergeFindsTheFloatThatSqlMadeOfTheSameInteger(TestGraph graph) {
        List<Long> numbers = List.of(0L, -7L, (1L << 53) + 1, (1L << 60) + 77, Long.MAX_VALUE, Long.MIN_VALUE + 1);
        assertMergeFinds(graph, "float", numbers, Object::toString);
    }

    @OnBothHosts
    void mergeConvertsWhatARelationshipInherits(TestGraph graph) {
        graph.sql("SELECT og_create_type(?, 'KNOWS', 'relation')", graph.name());
        graph.sql("SELECT og_create_type(?, 'LOVES', 'relation', '{KNOWS}')", graph.name());
        graph.sql("SELECT og_add_property(?, 'KNOWS', 'since', 'date')", graph.name());
        for (int i = 0; i < 2; i++) {
            graph.run("MERGE (a:Person) MERGE (a)-[:LOVES {since: '2024-05-01'}]->(a)");
        }
        assertThat(graph.value("SELECT count(*) FROM " + graph.table("relationship")))
                .isEqualTo("1");
    }

    private static <T> void assertMergeFinds(
            TestGraph graph, String dataType, List<T> values, Function<T, String> json) {
        graph.sql("SELECT og_create_type(?, 'Event', 'entity')", graph.name());
        graph.sql("SELECT og_add_property(?, 'Event', 'at', ?)", graph.name(), dataType);
        graph.sql(
                "INSERT INTO " + graph.table("node") + " (labels, properties)"
                        + " SELECT '{Event}', jsonb_build_object('at', at) FROM jsonb_array_elements(?::jsonb) at",
                values.stream().map(json).toList().toString());
        assertThat(graph.run(
                        "UNWIND $values AS at MERGE (e:Event {at: at}) ON CREATE SET e.isNew = true"
                                + " WITH at, e WHERE e.isNew RETURN at",
                        Map.of("values", values)))
                .isEmpty();
    }

    private static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
