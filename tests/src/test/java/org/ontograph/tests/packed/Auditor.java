package org.ontograph.tests.packed;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ontograph.cli.postgres.Login;
import org.ontograph.cypher.result.Result;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.engine.Engine;
import org.ontograph.engine.Host;
import org.ontograph.engine.Request;
import org.ontograph.engine.json.JsonWriter;
import org.ontograph.tests.harness.SqlClient;
import org.ontograph.tests.harness.TestHost;

/** A connection that runs Cypher on one host, and compares the packed graph with the tables in the same transaction. */
final class Auditor implements AutoCloseable {
    private static final List<String> READS = List.of(
            "MATCH (n) RETURN count(n), sum(id(n) % 1000), sum(size(labels(n))), sum(n.k), sum(size(n.text))",
            "MATCH (n:A) WHERE n.k < 6 RETURN id(n), labels(n), properties(n) ORDER BY id(n) DESC LIMIT 40",
            "MATCH (n:A) RETURN count(n)",
            "MATCH ()-[r:R]->() RETURN count(r)",
            "MATCH (a)-[r]->(b) RETURN type(r), count(*), sum(id(r) % 1000), sum(id(a) % 999), sum(id(b) % 998), sum(r.w)"
                    + " ORDER BY type(r)",
            "MATCH (a:A) RETURN sum(COUNT { (a)--() }), sum(COUNT { (a)<-[:S]-() })",
            "UNWIND range(0, 5) AS k MATCH (n:B {k: k}) RETURN k, count(n), sum(id(n) % 1000) ORDER BY k",
            "MATCH (a:A {k: 1})-[:R]-(b)-[s:S]-(a) RETURN count(s)",
            "MATCH (a:A {k: 2})-[*1..2]-(b) RETURN count(DISTINCT b)",
            "MATCH (n) WHERE n.v IS NOT NULL RETURN count(n), sum(toInteger(3 * n.v[70]))");

    private final SqlClient client;
    private final String graph;
    private final @Nullable Engine engine;

    Auditor(Login login, TestHost host, String graph, Path listenersFolder) {
        this.graph = graph;
        client = new SqlClient(login);
        client.sql("SELECT set_config('search_path', ontograph.schema_of(?) || ', public', false)", graph);
        engine = host == TestHost.PLJAVA ? null : new Engine(client.connection(), new FolderHost(listenersFolder));
    }

    SqlClient client() {
        return client;
    }

    String cypher(String statement, int k) {
        if (engine == null) {
            return client.value("SELECT og_cypher_json(?, ?, jsonb_build_object('k', ?::int4))", graph, statement, k);
        }
        StringBuilder rows = new StringBuilder();
        try (Result result =
                engine.run(new Request(graph, statement, Map.of("k", new IntegerValue(k)), false, false, 0))) {
            result.advance();
            for (List<Value[]> batch = result.nextRows(); !batch.isEmpty(); batch = result.nextRows()) {
                batch.forEach(row -> new JsonWriter(rows).writeRow(result.columns(), row));
            }
        }
        return rows.toString();
    }

    /** In a transaction of its own. */
    void audit(String step) {
        client.sql("BEGIN ISOLATION LEVEL REPEATABLE READ");
        assertAgree("eager", step);
        client.sql("COMMIT");
    }

    /** Within a transaction whose snapshot stays, or while nobody else writes. */
    void assertAgree(String mode, String step) {
        List<String> packed = answers(mode);
        List<String> stored = answers("off");
        for (int read = 0; read < READS.size(); read++) {
            assertThat(packed.get(read)).as("%s: %s", step, READS.get(read)).isEqualTo(stored.get(read));
        }
    }

    @Override
    public void close() {
        client.close();
    }

    private List<String> answers(String mode) {
        client.sql("SET ontograph.cache = " + mode);
        return READS.stream().map(read -> cypher(read, 0)).toList();
    }

    private record FolderHost(Path scratchFolder) implements Host {
        @Override
        public void checkCancelled() {}

        @Override
        public <T> Optional<T> service(Class<T> type) {
            return Optional.empty();
        }
    }
}
