package org.ontograph.tests.safety;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.neo4j.driver.Record;
import org.neo4j.driver.Session;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;

/** With little memory, sorting, grouping and DISTINCT give the same rows in the same order. */
class SpillingTest {
    private static final String SHUFFLED = "UNWIND range(1, 30000) AS i WITH i, i * 7919 % 10007 AS k ";

    /** A value of any kind, which depends on k. */
    private static final String ANY =
            """
            CASE k % 20 WHEN 0 THEN null WHEN 1 THEN k % 3 = 0 WHEN 2 THEN -k WHEN 3 THEN k / 7.0 WHEN 4 THEN 'é😀' + k
              WHEN 5 THEN [k, [null, 'x']] WHEN 6 THEN {z: k, a: {b: -0.0}} WHEN 7 THEN date('2020-01-01') + duration({days: k})
              WHEN 8 THEN datetime({epochSeconds: k * 9999, timezone: 'Europe/Berlin'}) WHEN 9 THEN duration({months: -k, nanoseconds: k})
              WHEN 10 THEN time('12:00+05:30') + duration({seconds: k}) WHEN 11 THEN localtime('01:00') + duration({nanoseconds: k})
              WHEN 12 THEN localdatetime('1900-01-01T00:00') + duration({hours: k}) WHEN 13 THEN point({x: k, y: 0.5, z: -1})
              WHEN 14 THEN toFloat(12 - k) WHEN 15 THEN paths[k % 3] WHEN 16 THEN nodes(paths[k % 3])[1]
              WHEN 17 THEN relationships(paths[k % 3])[0] WHEN 18 THEN nodes(paths[0])[0].bytes ELSE nodes(paths[0])[0].floats END""";

    @OnBothHosts
    void rowsComeAsTheyDoFromMemory(TestGraph graph) {
        graph.run(
                "UNWIND range(0, 2) AS k CREATE (:N {bytes: $bytes, floats: [0.5, 1.5]})-[:R {k: k}]->(:M {k: k})",
                Map.of("bytes", new byte[] {1, -2}));
        String values = "MATCH p = (:N)-->(m) WITH p ORDER BY m.k WITH collect(p) AS paths "
                + SHUFFLED.replace("WITH i,", "WITH paths, i,") + "WITH i, k, " + ANY + " AS v ";
        try (Session session = withMemory(graph, 1)) {
            for (String query : List.of(
                    values + "RETURN v, i ORDER BY v DESC, k % 2",
                    values + "RETURN DISTINCT v",
                    values + "RETURN v, count(*), sum(i), sum(i / 2.0), collect(i), min(v)",
                    values + "RETURN k % 3, count(DISTINCT v), sum(DISTINCT k), percentileDisc(DISTINCT k % 100, 0.5)",
                    SHUFFLED + "RETURN i, 'k' + k AS text ORDER BY text SKIP 20000 LIMIT 100",
                    "WITH range(1, 1000) AS shared " + SHUFFLED.replace("WITH i,", "WITH shared, i,")
                            + "ORDER BY k RETURN sum(shared[i % 1000] * k)",
                    "UNWIND [1, 2] AS x CALL (x) { " + SHUFFLED
                            + "WITH DISTINCT k * x AS k, i % 2 AS odd WITH k, count(*) AS n ORDER BY n RETURN k, n } RETURN x, k, n")) {
                List<Record> spilled = session.run(query).list();
                assertThat(spilled.equals(graph.run(query))).as(query).isTrue();
                assertThat(spilled).isNotEmpty();
            }
        }
    }

    /** More runs than are merged at once, and partitions that overflow again. */
    @OnBothHosts
    void muchMoreThanFitsIsStillInOrder(TestGraph graph) {
        String many = "UNWIND range(1, 400000) AS i WITH i * 7919 % 400009 AS k ";
        List<Long> keys = LongStream.rangeClosed(1, 400_000)
                .mapToObj(i -> i * 7919 % 400_009)
                .toList();
        try (Session session = withMemory(graph, 1)) {
            assertThat(session.run(many + "WITH k ORDER BY k DESC SKIP 399990 RETURN k")
                            .list(row -> row.get(0).asLong()))
                    .isEqualTo(keys.stream()
                            .sorted(Comparator.reverseOrder())
                            .skip(399_990)
                            .toList());
            assertThat(session.run(many + "WITH k, count(*) AS n SKIP 399990 RETURN k * n")
                            .list(row -> row.get(0).asLong()))
                    .isEqualTo(keys.subList(399_990, 400_000));
        }
    }

    @OnBothHosts
    void aStatementThatWritesKeepsItsEntities(TestGraph graph) {
        try (Session session = withMemory(graph, 1)) {
            assertThat(session.run("CREATE (a:N {v: 1})-[r:R]->(b) DELETE r WITH a, r "
                                    + SHUFFLED.replace("WITH i,", "WITH a, r, i,")
                                    + "ORDER BY k WITH r, sum(a.v) AS all RETURN type(r) + all")
                            .single()
                            .get(0)
                            .asString())
                    .isEqualTo("R30000");
        }
    }

    @OnBothHosts
    void innerTransactionsTakeAndGiveMoreRowsThanFit(TestGraph graph) {
        graph.run("UNWIND range(1, 15000) AS i CREATE (:N)-[:R {i: i}]->(:N)");
        try (Session session = withMemory(graph, 1)) {
            assertThat(session.run("MATCH ()-[r]->() CALL (r) { WITH r, r.i AS i DELETE r RETURN i }"
                                    + " IN TRANSACTIONS OF 200 ROWS RETURN min(type(r)) + sum(i)")
                            .single()
                            .get(0)
                            .asString())
                    .isEqualTo("R" + 15_000L * 15_001 / 2);
            assertThat(session.run("MATCH (n:N) CALL (n) { DELETE n } IN TRANSACTIONS OF 200 ROWS")
                            .consume()
                            .counters()
                            .nodesDeleted())
                    .isEqualTo(30_000);
        }
    }

    @OnBothHosts
    void temporaryFilesHaveALimit(TestGraph graph) {
        try (Session session = withMemory(graph, 1)) {
            assertThatThrownBy(() -> session.run(
                                    "WITH reduce(s = '', j IN range(1, 15) | s + 'ten chars ') AS text"
                                            + " UNWIND range(1, 1000000) AS i WITH text + i AS long ORDER BY long RETURN count(*)")
                            .consume())
                    .hasMessageContaining("1 MB of memory and 32 MB of temporary files");
            assertThat(session.run(SHUFFLED + "RETURN count(DISTINCT i)")
                            .single()
                            .get(0)
                            .asInt())
                    .isEqualTo(30_000);
        }
    }

    /** Enough rows for the radix sort, against the same keys in lists, which are compared. */
    @OnBothHosts
    void eachKindOfKeySortsAsItCompares(TestGraph graph) {
        for (String key : List.of(
                "CASE k % 9 WHEN 0 THEN null WHEN 1 THEN 9223372036854775807 WHEN 2 THEN -9223372036854775807 - 1 ELSE k - 5000 END",
                "CASE k % 9 WHEN 0 THEN null WHEN 1 THEN 0.0 / 0.0 WHEN 2 THEN -1.0 / 0.0 ELSE (k - 5000) / 3.0 END",
                "CASE WHEN k % 9 > 0 THEN 'a long prefix ' + ['', 'a', '\\u0000', '\\uFFFD', '😀'][k % 5] + left(toString(k), k % 3) END",
                "datetime({epochMillis: k, timezone: ['+01:00', 'Z'][k % 2]})")) {
            for (String direction : List.of("ASC", "DESC")) {
                String rows = "UNWIND range(1, 3000) AS i WITH i, i * 7919 % 10007 AS k WITH i, " + key
                        + " AS v RETURN i ORDER BY ";
                assertThat(graph.run(rows + "v " + direction + ", i % 7")
                                .equals(graph.run(rows + "[v] " + direction + ", i % 7")))
                        .as(key + " " + direction)
                        .isTrue();
            }
        }
    }

    private static Session withMemory(TestGraph graph, int megabytes) {
        TestRole role = graph.server().newRole();
        graph.sql("SELECT og_grant(?, ?::name, 'write')", graph.name(), role.name());
        graph.server().superuser().sql("SELECT og_set_limits('" + role.name() + "', memory_mb => " + megabytes + ")");
        return role.session(graph.name());
    }
}
