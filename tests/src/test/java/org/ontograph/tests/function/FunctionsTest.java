package org.ontograph.tests.function;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import org.assertj.core.api.SoftAssertions;
import org.neo4j.driver.Value;
import org.neo4j.driver.Values;
import org.neo4j.driver.exceptions.Neo4jException;
import org.ontograph.cypher.error.Status;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;

class FunctionsTest {
    private static final List<String> TOO_LARGE = List.of(
            "range(0, 1000000000000)",
            "range(0, 2000000000) + 1",
            "reverse(range(0, 2000000000))",
            "toStringList(range(0, 2000000000))",
            "reduce(s = 'ab', i IN range(1, 60) | s + s)",
            "reduce(s = 'aa', i IN range(1, 60) | replace(s, 'a', s))",
            "apoc.text.repeat('ab', 2000000000)",
            "apoc.text.lpad('a', 2000000000)",
            "apoc.text.format('%2000000000d', [1])",
            "apoc.text.replace(apoc.text.repeat('a', 100000), '', apoc.text.repeat('b', 100000))",
            "apoc.coll.fill('a', 2000000000)",
            "apoc.coll.flatten([range(0, 2000000000)])",
            "apoc.convert.toJson([range(0, 2000000000)])",
            "apoc.util.md5([[range(0, 2000000000)]])");

    @OnBothHosts
    void answerAsNeo4jDoes(TestGraph graph) throws IOException {
        SoftAssertions softly = new SoftAssertions();
        for (String line : recordedAnswers()) {
            String[] sides = line.split(" => ", 2);
            Value expected = sides[1].startsWith("Neo.") ? Values.value(sides[1]) : evaluate(graph, sides[1]);
            softly.assertThat(evaluate(graph, sides[0])).as(sides[0]).isEqualTo(expected);
        }
        softly.assertAll();
    }

    @OnBothHosts
    void refuseToMakeWhatWouldNotFit(TestGraph graph) {
        try (TestRole role = graph.server().newRole()) {
            graph.sql("SELECT og_grant(?, ?, 'read')", graph.name(), role.name());
            graph.server().superuser().sql("SELECT og_set_limits(?, memory_mb => 8)", role.name());
            for (String expression : TOO_LARGE) {
                assertThatThrownBy(() -> role.run(graph.name(), "RETURN " + expression), "%s", expression)
                        .isInstanceOfSatisfying(Neo4jException.class, failure -> assertThat(failure.code())
                                .isEqualTo(Status.MEMORY_LIMIT_EXCEEDED.code()));
            }
        }
    }

    @OnBothHosts
    void countRelationshipsByFilter(TestGraph graph) {
        graph.run("CREATE (a:A)-[:R]->(b), (a)-[:S]->(a)");
        String degrees =
                """
                COLLECT {
                  MATCH (a:A)-[:R]->(b)
                  RETURN [apoc.node.degree(a), apoc.node.degree.in(a), apoc.node.degree(b, 'R>|<S'),
                          apoc.nodes.connected(b, a, '<R'), apoc.node.degree(null)]
                }""";
        assertThat(evaluate(graph, degrees)).isEqualTo(evaluate(graph, "[[2, 1, 0, true, null]]"));
    }

    private static List<String> recordedAnswers() throws IOException {
        try (InputStream answers = Objects.requireNonNull(FunctionsTest.class.getResourceAsStream("answers.txt"))) {
            return new String(answers.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .toList();
        }
    }

    /** The value, or the code of the error. */
    private static Value evaluate(TestGraph graph, String expression) {
        try {
            return graph.run("RETURN " + expression).get(0).get(0);
        } catch (Neo4jException e) {
            return Values.value(e.code());
        }
    }
}
