package org.ontograph.tests.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.ontograph.tests.harness.Eventually;
import org.ontograph.tests.harness.OnPlJava;
import org.ontograph.tests.harness.SqlClient;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;
import org.ontograph.tests.harness.TestServer;

class CypherFunctionsTest {
    private TestGraph graph;

    @BeforeEach
    void useGraph(TestGraph fresh) {
        graph = fresh;
    }

    @OnPlJava
    void aReadSeesOneMoment(TestGraph graph) {
        graph.run("CREATE (:Account {name: 'a', balance: 500}), (:Account {name: 'b', balance: 500})");
        // The first account is read at once, and the second only after several chunks of rows.
        String read =
                """
                MATCH (a:Account {name: 'a'}) WITH a.balance AS a
                UNWIND range(1, 30000) AS i
                OPTIONAL MATCH (b:Account {name: CASE i WHEN 30000 THEN 'b' END})
                RETURN a + b.balance AS total, 'some text that fills the chunks' AS filling""";
        try (SqlClient reader = new SqlClient(graph.server().owner().login())) {
            reader.sql("SET ontograph.cache = off; SET ontograph.pushdown = off");
            reader.sql("SELECT og_cypher(?, 'RETURN 1')", graph.name());
            CompletableFuture<String> total = CompletableFuture.supplyAsync(
                    () -> reader.value("SELECT max(r ->> 'total') FROM og_cypher(?, ?) r", graph.name(), read));
            while (!total.isDone()) {
                graph.run("MATCH (a:Account {name: 'a'}), (b:Account {name: 'b'})"
                        + " SET a.balance = a.balance - 1, b.balance = b.balance + 1");
            }
            assertThat(total.join()).isEqualTo("1000");
        }
    }

    @OnPlJava
    void aVectorSearchSeesTheMomentOfItsStatement(TestGraph graph) {
        graph.run("CREATE VECTOR INDEX places FOR (n:Place) ON n.at");
        graph.run("CREATE (:Place {at: [1.0, 0.0]})");
        graph.sql("CREATE FUNCTION " + graph.table("waits") + "() RETURNS bool LANGUAGE sql"
                + " RETURN pg_advisory_xact_lock_shared(7)::text = ''");
        graph.sql("ALTER TABLE %1$s ENABLE ROW LEVEL SECURITY; CREATE POLICY slow ON %1$s USING (%2$s())"
                .formatted(graph.table("node"), graph.table("waits")));
        TestRole reader = graph.server().newRole();
        graph.sql("SELECT og_grant(?, ?, 'read')", graph.name(), reader.name());

        graph.sql("SELECT pg_advisory_lock(7)");
        CompletableFuture<String> found = CompletableFuture.supplyAsync(() -> reader.value(
                "SELECT r ->> 'score' FROM og_cypher(?, ?) r",
                graph.name(),
                "MATCH (n:Place) CALL db.index.vector.queryNodes('places', 1, n.at) YIELD score RETURN score"));
        Eventually.holds(
                "the read waits", () -> !graph.sql("SELECT FROM pg_locks WHERE locktype = 'advisory' AND NOT granted")
                        .isEmpty());
        graph.run("MATCH (n:Place) SET n.at = [0.0, 1.0]");
        graph.sql("SELECT pg_advisory_unlock(7)");
        assertThat(found.join()).isEqualTo("1.0");
        reader.close();
    }

    @OnPlJava
    void joinsWithOrdinaryRows() {
        json("UNWIND ['Ada', 'Bo'] AS name CREATE (:Person {name: name})");
        assertThat(graph.sql(
                        """
                        SELECT r ->> 'name', pay FROM og_cypher(?, 'MATCH (p:Person) RETURN p.name AS name') r
                        JOIN (VALUES ('Bo', 7)) staff (name, pay) ON staff.name = r ->> 'name'""",
                        graph.name()))
                .containsExactly(List.of("Bo", "7"));
    }

    @OnPlJava
    void runsInTheCallersTransaction() {
        graph.sql("BEGIN");
        json("CREATE (:Draft)");
        String inside = json("MATCH (n:Draft) RETURN count(n) AS n");
        graph.sql("ROLLBACK");
        assertThat(inside).isEqualTo("[{\"n\": 1}]");
        assertThat(json("MATCH (n:Draft) RETURN n")).isEqualTo("[]");
    }

    @OnPlJava
    void keepsLabelsAndPropertiesApart() {
        assertThat(graph.sql(
                        """
                        SELECT r #>> '{n,labels}', r #>> '{n,properties}', r #>> '{r,type}', r #> '{r,start}' = r #> '{n,id}',
                            jsonb_array_length(r #> '{p,nodes}')
                        FROM og_cypher(?, 'CREATE p = (n:A:B {id: 1, labels: 2, `$type`: 3})-[r:R]->() RETURN *') r""",
                        graph.name()))
                .containsExactly(List.of("[\"A\", \"B\"]", "{\"id\": 1, \"$type\": 3, \"labels\": 2}", "R", "t", "2"));
    }

    @OnPlJava
    void givesBackEachValueExactly() {
        List<String> values = List.of(
                "1.0",
                "1e20",
                "4.9e-324",
                "-0.0",
                "-9223372036854775808",
                "'a\\u0000b'",
                "'😀'",
                "[date('2024-02-29')]",
                "datetime('2024-10-27T02:30+01:00[Europe/Stockholm]')",
                "duration('P1M-2DT3.5S')",
                "point({latitude: 1, longitude: 2, height: 3})");
        for (String value : values) {
            String stored = graph.value(
                    "SELECT og_cypher(?, ?)", graph.name(), "CREATE (n {v: " + value + "}) RETURN n.v AS v");
            assertThat(graph.value(
                            "SELECT og_cypher(?, ?, ?::jsonb) ->> 'same'",
                            graph.name(),
                            "WITH " + value + " AS w RETURN $v = w AND valueType($v) = valueType(w)" + " AS same",
                            stored))
                    .as(stored)
                    .isEqualTo("true");
        }
    }

    @OnPlJava
    void givesManyRowsInOrder() {
        assertThat(graph.sql(
                        """
                        SELECT count(*), bool_and((r ->> 'i')::int = place)
                        FROM og_cypher(?, 'UNWIND range(1, 60000) AS i RETURN i') WITH ORDINALITY AS rows (r, place)""",
                        graph.name()))
                .containsExactly(List.of("60000", "t"));
    }

    @OnPlJava
    void runsSeveralTimesInOneStatement() {
        assertThat(graph.sql(
                        """
                        SELECT a ->> 'i', og_cypher(g, 'RETURN $i * 10 AS j', a) ->> 'j', og_cypher_json(g, 'RETURN 0 AS k')
                        FROM CAST(? AS text) g, og_cypher(g, 'UNWIND [1, 2] AS i RETURN i') a""",
                        graph.name()))
                .containsExactly(List.of("1", "10", "[{\"k\": 0}]"), List.of("2", "20", "[{\"k\": 0}]"));
    }

    @OnPlJava
    void runsFromATriggerOfAnotherGraph(TestServer server) {
        try (TestGraph audit = server.newGraph()) {
            graph.sql(
                    """
                    CREATE FUNCTION %1$s.audit() RETURNS trigger LANGUAGE plpgsql AS $$
                    BEGIN PERFORM public.og_cypher('%2$s', 'CREATE (:Entry {name: $name})', NEW.properties); RETURN NULL; END $$;
                    CREATE TRIGGER audit AFTER INSERT ON %1$s.node FOR EACH ROW EXECUTE FUNCTION %1$s.audit()"""
                            .formatted(graph.schema(), audit.name()));
            assertThat(json("UNWIND ['a', 'b'] AS name CREATE (n {name: name}) RETURN n.name AS name"))
                    .isEqualTo("[{\"name\": \"a\"}, {\"name\": \"b\"}]");
            assertThat(graph.value("SELECT og_cypher_stats() -> 'nodes-created'"))
                    .isEqualTo("2");
            graph.run("CREATE ({name: 'over Bolt'})");
            assertThat(audit.run("MATCH (e:Entry) RETURN e")).hasSize(3);
        }
    }

    @OnPlJava
    void keepsAnAbandonedResultFromTheNextCaller() {
        graph.sql("SELECT FROM ontograph.call_engine('RUN', ?, 'UNWIND range(1, 100000) AS i RETURN i')", graph.name());
        assertThatThrownBy(() -> graph.sql("SELECT ontograph.call_engine('MORE')"))
                .hasMessageContaining("No statement is open.");
    }

    @OnPlJava
    void failsWithASqlStateAPlainMessageAndTheNeo4jCode() {
        json("CREATE CONSTRAINT FOR (n:One) REQUIRE n.k IS UNIQUE");
        assertFails("RETURN 1 +", "42601", "Invalid input", "SyntaxError");
        assertFails("RETURN 1 / 0", "22003", "/ by zero", "ArithmeticError");
        assertFails("CREATE (:One {k: 1}), (:One {k: 1})", "23505", "Node(", "ConstraintValidationFailed");
        assertThat(json("MATCH (n) RETURN count(n) AS n")).isEqualTo("[{\"n\": 0}]");
    }

    @OnPlJava
    void refusesInputThatCouldExhaustTheHeap() {
        assertThatThrownBy(() -> graph.sql("SELECT og_cypher_check(repeat(' ', 70 << 20))"))
                .hasMessageContaining("at_most_64_mb");
    }

    @OnPlJava
    void commitsBatchesFromAProcedure() {
        String batches =
                "UNWIND %s AS d CALL (d) { CREATE ({n: 1 / d}) } IN TRANSACTIONS OF 1 ROW RETURN count(*) AS n";
        String call = "CALL og_cypher_in_transactions(?, ?)";
        assertThat(graph.value(call, graph.name(), batches.formatted("[1, 1]"))).isEqualTo("[{\"n\": 2}]");
        assertThatThrownBy(() -> graph.sql(call, graph.name(), batches.formatted("[1, 0]")))
                .hasMessageContaining("/ by zero");
        assertThat(json("MATCH (n) RETURN count(n) AS n")).isEqualTo("[{\"n\": 3}]");
        assertThatThrownBy(() -> json(batches.formatted("[1]"))).hasMessageContaining("IN TRANSACTIONS");
    }

    @OnPlJava
    void checksWithoutRunning() {
        assertThat(
                        graph.sql(
                                """
                        SELECT og_cypher_check('CREATE (n) RETURN n') @> '{"ok": true, "write": true, "clauses": 2}',
                            og_cypher_check('RETURN') @> '{"ok": false}', og_cypher_columns('RETURN 1 AS z, 2 AS a')"""))
                .containsExactly(List.of("t", "t", "{z,a}"));
    }

    @OnPlJava
    void explainsOnlyReads() {
        String read = "MATCH (p:Person {name: $name}) RETURN p.age AS age";
        assertThat(graph.value("SELECT og_cypher_explain(?, ?) -> 'columns'", graph.name(), read))
                .isEqualTo("[\"age\"]");
        assertThat(graph.value(
                        "SELECT og_cypher_explain(?, ?, true, '{\"name\": 1}') #> '{plan,rows}'", graph.name(), read))
                .isEqualTo("0");
        assertThatThrownBy(() -> graph.sql("SELECT og_cypher_sql(?, 'CREATE ()')", graph.name()))
                .hasMessageContaining("writes");
    }

    @OnPlJava
    void showsSqlThatPostgresCanPrepare() {
        String sql = graph.value(
                "SELECT og_cypher_sql(?, ?)", graph.name(), "MATCH (:`Who?` {name: $name})-->(b) RETURN b.age");
        assertThat(sql).contains("'Who?'", "$1");
        graph.sql("DO $body$ BEGIN PREPARE shown AS " + sql + "; DEALLOCATE shown; END $body$");
    }

    private String json(String cypher) {
        return graph.value("SELECT og_cypher_json(?, ?)", graph.name(), cypher);
    }

    private void assertFails(String cypher, String sqlState, String start, String code) {
        assertThatThrownBy(() -> json(cypher)).isInstanceOfSatisfying(SqlClient.Failure.class, failure -> {
            assertThat(failure.sqlState()).isEqualTo(sqlState);
            assertThat(failure.primaryMessage()).startsWith(start);
            assertThat(failure.getMessage()).containsPattern("Detail: Neo\\.\\S+\\." + code);
        });
    }
}
