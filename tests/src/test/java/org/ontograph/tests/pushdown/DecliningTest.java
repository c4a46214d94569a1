package org.ontograph.tests.pushdown;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.neo4j.driver.exceptions.ClientException;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;

/** Without the graph in memory, each of these starts as SQL. */
class DecliningTest {
    @OnBothHosts
    void profileShowsAFragmentThatDeclinedAndTheStepsThatRanInstead(TestGraph graph) {
        graph.run("UNWIND [1, 2.5] AS x CREATE (:N {whole: 1, any: x})");
        assertThat(operators(graph, "MATCH (n:N) WITH sum(n.whole) AS sum CREATE ({sum: sum})"))
                .contains("Pushed")
                .doesNotContain("Aggregate");
        assertThat(operators(graph, "MATCH (n:N) WITH sum(n.any) AS sum CREATE ({sum: sum})"))
                .contains("Declined", "Scan", "Aggregate")
                .doesNotContain("Pushed");
    }

    @OnBothHosts
    void aConditionRunsAsSqlUntilItMeetsAValueOfAnotherType(TestGraph graph) {
        graph.run("CREATE (:N {open: true, tags: ['a']}), (:N {open: false, tags: []}), (:N)");
        for (String condition :
                List.of("n.open", "'a' IN n.tags", "coalesce(n.open, false)", "1 IS NULL OR NOT n.open")) {
            assertThat(operators(graph, marking(condition)))
                    .as(condition)
                    .contains("Pushed")
                    .doesNotContain("Filter");
        }
        graph.run("CREATE (:N {open: 'yes', tags: 'a'})");
        assertThat(operators(graph, marking("'a' IN n.tags"))).contains("Declined");
        assertThatThrownBy(() -> graph.run(marking("NOT n.open")))
                .isInstanceOf(ClientException.class)
                .hasMessageContaining("yes");
    }

    @OnBothHosts
    void anAggregateThatNothingReadsStillGivesOneRow(TestGraph graph) {
        graph.run("CREATE (:N), (:N)");
        assertThat(operators(graph, "MATCH (n:N) WITH count(*) AS unread CREATE (:Made)"))
                .contains("Pushed");
        graph.run("MATCH (n:Absent) WITH count(*) AS unread CREATE (:Made)");
        assertThat(graph.run("MATCH (made:Made) RETURN made")).hasSize(2);
    }

    @OnBothHosts
    void aByteArrayEqualsItsListInSqlAndInJava(TestGraph graph) {
        Map<String, Object> bytes = Map.of("bytes", new byte[] {1, 2});
        graph.run("CREATE (:N {value: $bytes}), (:N {value: [1, 2]})", bytes);
        for (String sought : List.of("$bytes", "[1, 2]")) {
            assertThat(graph.run("MATCH (n:N {value: " + sought + "}) SET n.marked = true RETURN n", bytes))
                    .hasSize(2);
            assertThat(graph.run(
                            "MATCH (n:N) WITH collect(n.value) AS values UNWIND values AS value"
                                    + " WITH value WHERE value = " + sought + " RETURN value",
                            bytes))
                    .hasSize(2);
        }
    }

    private static String marking(String condition) {
        return "MATCH (n:N) WHERE " + condition + " SET n.marked = true";
    }

    private static List<String> operators(TestGraph graph, String query) {
        try (TestRole role = graph.server().newRole()) {
            graph.sql("SELECT og_grant(?, ?::name, 'write')", graph.name(), role.name());
            graph.server().superuser().sql("ALTER ROLE " + role.name() + " SET ontograph.cache = off");
            return Profiles.operators(role, graph, query);
        }
    }
}
