package org.ontograph.tests.packed;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.neo4j.driver.AccessMode;
import org.neo4j.driver.Record;
import org.neo4j.driver.Session;
import org.neo4j.driver.SessionConfig;
import org.neo4j.driver.SimpleQueryRunner;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestHost;
import org.ontograph.tests.harness.TestRole;
import org.ontograph.tests.harness.TestServer;

/** Two roles with the same rights on a graph: one always reads from memory where it can, and one never. */
final class Twins {
    private static final Map<TestHost, Twins> OF_HOST = new EnumMap<>(TestHost.class);
    private static final List<String> READS = List.of(
            "MATCH (n) RETURN id(n), labels(n), [key IN keys(n) | [key, n[key], valueType(n[key])]] ORDER BY id(n)",
            "MATCH (a)-[r]->(b) RETURN id(r), id(a), type(r), id(b), properties(r) ORDER BY id(r)",
            "MATCH (n:A) RETURN id(n), COUNT { (n)--() }, COUNT { (n)<-[:R]-() } ORDER BY id(n)",
            "UNWIND range(0, 5) AS k MATCH (n:B {k: k}) RETURN k, id(n) ORDER BY k, id(n)",
            "MATCH (a:A), (b:B) WITH a, b MATCH (a)-[r]-(b) RETURN id(a), id(r) ORDER BY id(a), id(r)",
            "MATCH (a {k: 1})-[:R|S*1..3]-(b) RETURN DISTINCT id(a), id(b) ORDER BY id(a), id(b)",
            "MATCH (n) WHERE n.text IS NOT NULL RETURN id(n), size(n.text) ORDER BY id(n)",
            "MATCH ()-[r:S]->() RETURN count(r), sum(r.w)",
            "MATCH ()-[r:R|S]->() RETURN count(r), count(*)",
            "MATCH (n:A:B) RETURN count(n)",
            "MATCH (n:A) WHERE n.k > 1 AND n.k <= 4 RETURN id(n), n.name ORDER BY id(n)");

    private final TestRole cached;
    private final TestRole plain;

    private Twins(TestServer server) {
        cached = role(server, "eager");
        plain = role(server, "off");
    }

    static synchronized Twins on(TestGraph graph) {
        Twins twins = OF_HOST.computeIfAbsent(graph.server().host(), host -> new Twins(graph.server()));
        List.of(twins.cached, twins.plain)
                .forEach(role -> graph.sql("SELECT og_grant(?, ?::name, 'write')", graph.name(), role.name()));
        return twins;
    }

    TestRole cached() {
        return cached;
    }

    TestRole plain() {
        return plain;
    }

    /** A session whose transactions each keep one snapshot. */
    static Session reading(TestRole role, TestGraph graph) {
        return role.driver()
                .session(SessionConfig.builder()
                        .withDatabase(graph.name())
                        .withDefaultAccessMode(AccessMode.READ)
                        .build());
    }

    static List<String> answers(SimpleQueryRunner runner) {
        return READS.stream()
                .map(query -> query + "\n"
                        + runner.run(query).list(record -> canonical(record.values(org.neo4j.driver.Value::asObject))))
                .toList();
    }

    static boolean readsFromMemory(SimpleQueryRunner runner) {
        return runner.run("EXPLAIN MATCH (n) RETURN n")
                .consume()
                .plan()
                .arguments()
                .get("Source")
                .asString()
                .equals("memory");
    }

    /** Compares the two roles' answers, and tells whether memory gave one side's. */
    boolean assertAgree(TestGraph graph, String step) {
        try (Session one = cached.session(graph.name());
                Session other = plain.session(graph.name())) {
            assertThat(answers(one)).as(step).isEqualTo(answers(other));
            // A census is kept for each size of sample, so each side takes its own.
            assertThat(census(one, 1001)).as(step).isEqualTo(census(other, 1002));
            assertThat(readsFromMemory(other)).isFalse();
            return readsFromMemory(one);
        }
    }

    private static List<Record> census(Session session, int sample) {
        return session.run("CALL apoc.meta.data({sample: $sample})", Map.of("sample", sample))
                .list();
    }

    /** The order of a map's keys, and of what lists them, is not defined. */
    private static String canonical(Iterable<?> values) {
        List<String> parts = new ArrayList<>();
        for (Object value : values) {
            parts.add(
                    value instanceof Map<?, ?> map
                            ? new TreeMap<>(map).toString()
                            : value instanceof List<?> list
                                    ? list.stream()
                                            .map(String::valueOf)
                                            .sorted()
                                            .toList()
                                            .toString()
                                    : String.valueOf(value));
        }
        return parts.toString();
    }

    private static TestRole role(TestServer server, String cache) {
        TestRole role = server.newRole();
        server.superuser().sql("ALTER ROLE " + role.name() + " SET ontograph.cache = " + cache);
        return role;
    }
}
