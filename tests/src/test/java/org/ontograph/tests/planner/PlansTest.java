package org.ontograph.tests.planner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.neo4j.driver.Session;
import org.neo4j.driver.summary.ProfiledPlan;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;

/** What plans do, as PROFILE counts it. */
@Timeout(240)
class PlansTest {
    private static final String RING =
            """
            UNWIND range(0, 1999) AS id CREATE (p:Person {id: id, group: id % 20}) WITH collect(p) AS people
            UNWIND range(0, 5999) AS i WITH people[i / 3] AS a, people[(i / 3 + 1 + i % 3) % 2000] AS b
            CREATE (a)-[:KNOWS]->(b)""";

    @OnBothHosts
    void aChainOfOptionalMatchesAndDistinctsKeepsItsEstimateSmall(TestGraph graph) {
        graph.run(
                """
                UNWIND range(0, 99) AS k CREATE (p:P {k: k}) WITH collect(p) AS all UNWIND range(0, 2999) AS i
                WITH all[i % 100] AS a, all[i / 30] AS b CREATE (a)-[:LIKES]->(:M)-[:BY]->(b)""");
        String step = " OPTIONAL MATCH (a)-[:LIKES]->(m:M) WITH DISTINCT a, CASE WHEN m IS NULL THEN 0 ELSE 1 END AS s";
        try (Session session = graph.session()) {
            assertThat(session.run("EXPLAIN MATCH (a:P)" + step.repeat(4) + " RETURN a, s")
                            .consume()
                            .plan()
                            .arguments()
                            .get("EstimatedRows")
                            .asDouble())
                    .isBetween(100.0, 200.0);
        }
    }

    @OnBothHosts
    void estimatesAreCloseAndOperatorsAreTimed(TestGraph graph) {
        graph.run(RING);
        try (Session session = sessionOn(graph, "off")) {
            ProfiledPlan plan = profile(session, "MATCH (a:Person {group: 3})-[:KNOWS]->(b)-[:KNOWS]->(c) RETURN c");

            assertThat(plan.records()).isEqualTo(900);
            assertThat(plan.arguments().get("EstimatedRows").asDouble()).isCloseTo(900, withinPercentage(20));
            assertThat(named(plan, "Expand")).hasSize(2).allMatch(step -> step.time() > 0);
        }
    }

    @OnBothHosts
    void workGrowsWithTheAnswer(TestGraph graph) {
        graph.run(RING);
        graph.run("CREATE INDEX FOR (p:Person) ON (p.id)");
        Map<String, Integer> mostRows = Map.of(
                "WITH 1990 AS since MATCH (p:Person) WHERE p.id > since RETURN p", 20,
                "MATCH (p:Person) WHERE p.id = 1 OR p.id > 1995 RETURN p", 20,
                "MATCH (a:Person), (b:Person) WHERE a.id + 1 = b.id * 2 RETURN count(*)", 2000,
                "MATCH (a:Person) RETURN sum(1.0 / COUNT { (:Person) })", 2000,
                "MATCH p = (:Person {id: 0})-[*]->() RETURN length(p) LIMIT 3", 20,
                "MATCH p = ANY SHORTEST (:Person {id: 0})-->+() RETURN length(p) LIMIT 3", 20);
        for (String cache : List.of("off", "eager")) {
            try (Session session = sessionOn(graph, cache)) {
                mostRows.forEach((query, most) -> assertThat(steps(profile(session, query))
                                .mapToLong(ProfiledPlan::records)
                                .max()
                                .orElseThrow())
                        .as(query)
                        .isBetween(1L, (long) most));
            }
        }
    }

    @OnBothHosts
    void shortestPathsThroughHubsAreThoseOfTheTables(TestGraph graph) {
        graph.run(
                """
                CREATE (a:End {k: 1})-[:R]->(near:Hub), (a)-[:R]->(near), (near)-[:R]->(:Way)-[:R]->(far:Hub)-[:R]->(:End {k: 2}),
                    (near)-[:R]->(:Way)-[:R]->(far)
                WITH near, far UNWIND range(1, 5000) AS i CREATE (near)-[:R]->(:Leaf), (:Leaf)-[:R]->(far)""");
        for (String cache : List.of("off", "eager")) {
            try (Session session = sessionOn(graph, cache)) {
                for (String pattern : List.of("(a)-[*]->(b)", "(b)<-[*]-(a)", "(a)-[*]-(b)")) {
                    String query = "MATCH (a:End {k: 1}), (b:End {k: 2}), p = %s(" + pattern + ") RETURN length(p)";
                    assertThat(session.run(query.formatted("allShortestPaths"))
                                    .list(row -> row.get(0).asInt()))
                            .containsExactly(4, 4, 4, 4);
                    assertThat(session.run(query.formatted("shortestPath"))
                                    .list(row -> row.get(0).asInt()))
                            .containsExactly(4);
                }
            }
        }
    }

    @OnBothHosts
    void aDynamicLabelUsesItsIndexAndAllReduceEndsPaths(TestGraph graph) {
        graph.run(RING);
        graph.run("CREATE INDEX FOR (p:Person) ON (p.id)");
        try (Session session = sessionOn(graph, "off")) {
            ProfiledPlan lookup =
                    profile(session, "UNWIND ['Person', 'None'] AS label MATCH (p:$(label) {id: 7}) RETURN p");
            assertThat(named(lookup, "DynamicLookup")).singleElement().matches(step -> step.records() == 1);

            ProfiledPlan paths = profile(
                    session,
                    """
                MATCH (:Person {id: 0})-[steps]->{1,40}(p)
                WHERE allReduce(hops = 0, step IN steps | hops + 1, hops <= 2) RETURN p""");
            assertThat(paths.records()).isEqualTo(3 + 9);
        }
    }

    /** Long values stay in the tables, so the loops give way to batches in their midst. */
    @OnBothHosts
    void loopsThatMeetValuesOutsideMemoryLoseNoRow(TestGraph graph) {
        graph.run(RING);
        graph.run(
                "MATCH (p:Person) WHERE p.id < 200 SET p.text = reduce(s = '', i IN range(1, 90) | s + randomUUID()) + p.group");
        String query =
                """
                UNWIND [0, 1] AS turn MATCH (a:Person)-->(b) WHERE a.id < 300
                OPTIONAL MATCH (b)-->(c) WHERE c.text ENDS WITH '7' RETURN turn, a.id, b.id, c.id""";
        try (Session session = sessionOn(graph, "eager")) {
            List<String> expected = session.run("CYPHER forbid=fusion " + query).list(Object::toString);

            assertThat(session.run(query).list(Object::toString))
                    .hasSizeGreaterThan(1000)
                    .isEqualTo(expected);
        }
    }

    @OnBothHosts
    void eachRowOfAWritingSubquerySeesTheRowsBeforeIt(TestGraph graph) {
        graph.run(
                "CREATE (h:Hub {n: 0}) WITH h UNWIND range(1, 1500) AS i CREATE (a:Leaf) FOREACH (j IN range(1, i % 3) | CREATE (a)-[:IN]->(h))");

        assertThat(graph.run(
                                """
                MATCH (a:Leaf) OPTIONAL CALL (a) { MATCH (a)-[:IN]->(h) WITH h LIMIT 1 SET h.n = h.n + 1 RETURN h.n AS n }
                RETURN [count(*), count(DISTINCT n), max(n)]""")
                        .get(0)
                        .get(0)
                        .asList())
                .containsExactly(1500L, 1000L, 1000L);
    }

    /** Without pushdown, so that every step shows. */
    private static Session sessionOn(TestGraph graph, String cache) {
        TestRole role = graph.server().newRole();
        graph.sql("SELECT og_grant(?, ?::name, 'read')", graph.name(), role.name());
        graph.server().superuser().sql("ALTER ROLE " + role.name() + " SET ontograph.pushdown = off");
        graph.server().superuser().sql("ALTER ROLE " + role.name() + " SET ontograph.cache = " + cache);
        return role.session(graph.name());
    }

    private static ProfiledPlan profile(Session session, String query) {
        return session.run("PROFILE " + query).consume().profile();
    }

    private static List<ProfiledPlan> named(ProfiledPlan plan, String operator) {
        return steps(plan).filter(step -> step.operatorType().equals(operator)).toList();
    }

    private static Stream<ProfiledPlan> steps(ProfiledPlan plan) {
        return Stream.concat(Stream.of(plan), plan.children().stream().flatMap(PlansTest::steps));
    }
}
