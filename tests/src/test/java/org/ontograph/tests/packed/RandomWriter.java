package org.ontograph.tests.packed;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.util.List;
import java.util.Random;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.tests.harness.SqlClient;
import org.ontograph.tests.harness.Unchecked;
import org.postgresql.PGConnection;

/** Writes to a graph in every way there is. */
final class RandomWriter {
    private static final List<String> CYPHER = List.of(
            "UNWIND range(1, 3) AS i CREATE (:A {k: $k, name: 'a' + i})-[:R {w: $k}]->(:B {k: ($k + i) % 6})",
            "CREATE (n:A:B {k: $k, text: reduce(s = '', i IN range(1, 400 * $k) | s + i)})-[:S {w: 1}]->(n)",
            "CREATE (:B {k: $k, v: [i IN range(1, 80) | (i + $k) / 3.0], at: date('2020-01-01')})",
            "MATCH (a:A {k: $k})-[:R]->(b:B) WITH a, b LIMIT 5 CREATE (b)-[:S {w: $k}]->(a)",
            "MATCH (n:B {k: $k}) WITH n LIMIT 20 SET n.k = ($k + 1) % 6",
            "MATCH (n:B) WHERE n.v IS NOT NULL WITH n LIMIT 2 SET n.v = [x IN n.v | x + 1]",
            "MATCH (n:A {k: $k}) WITH n LIMIT 2 REMOVE n:A, n.name SET n:B",
            "MATCH (:A {k: $k})-[r]->() WITH r LIMIT 9 SET r = {w: 7}",
            "MATCH (:A {k: $k})-[r]-() WITH r LIMIT 2 DELETE r",
            "MATCH (n:B {k: $k}) WITH n LIMIT 2 DETACH DELETE n");

    private static final List<String> SQL = List.of(
            "INSERT INTO node (labels, properties) VALUES ('{A}', '{\"k\": 1}')",
            "UPDATE node SET properties = properties || '{\"k\": 2}' WHERE id % 97 = 0",
            "INSERT INTO relationship (source, target, type) SELECT min(id), max(id), 'R' FROM node HAVING count(*) > 0",
            "DELETE FROM relationship WHERE id % 71 = 0",
            "WITH gone AS (DELETE FROM relationship WHERE id = (SELECT max(id) FROM relationship) RETURNING *)"
                    + " INSERT INTO relationship SELECT id, target, source, 'S' FROM gone",
            "WITH gone AS (DELETE FROM relationship WHERE id = (SELECT min(id) FROM relationship) RETURNING *)"
                    + " INSERT INTO relationship TABLE gone",
            "UPDATE float_list SET value[71] = 0.5 WHERE id % 2 = 0");

    /** Each is more than a history keeps of a segment, or leads to another segment. */
    private static final List<String> LARGE = List.of(
            "INSERT INTO node (labels, properties) SELECT '{C}', jsonb_build_object('k', i) FROM generate_series(1, 2500) i",
            "UPDATE node SET properties = properties || jsonb_build_object('k', id % 5) WHERE labels = '{C}'",
            "DELETE FROM node n WHERE labels = '{C}' AND NOT EXISTS (SELECT FROM relationship WHERE source = n.id)"
                    + " AND NOT EXISTS (SELECT FROM relationship WHERE target = n.id)",
            "INSERT INTO relationship (source, target, type) SELECT id, id, 'T' FROM (SELECT max(id) FROM node) n (id),"
                    + " generate_series(1, 17000); DELETE FROM relationship WHERE type = 'T' AND id % 100 > 0",
            "SELECT setval('node_id', nextval('node_id') + 20000)",
            "SELECT setval('node_id', nextval('node_id') + (1::int8 << 40)),"
                    + " setval('relationship_id', nextval('relationship_id') + (1::int8 << 58) / 100)");

    private final Auditor connection;
    private final Random random;

    RandomWriter(Auditor connection, long seed) {
        this.connection = connection;
        random = new Random(seed);
    }

    /** Gives every kind of data to an empty graph. */
    void fill() {
        for (int k = 0; k < 6; k++) {
            for (String statement : CYPHER.subList(0, 4)) {
                connection.cypher(statement, k);
            }
        }
    }

    /** One statement, in whatever transaction is open. */
    void write() {
        int kind = random.nextInt(20);
        if (kind < 11) {
            connection.cypher(pick(CYPHER), random.nextInt(6));
        } else if (kind < 17) {
            connection.client().sql(pick(SQL));
        } else if (kind < 19) {
            Unchecked.get(() -> connection
                    .client()
                    .connection()
                    .unwrap(PGConnection.class)
                    .getCopyAPI()
                    .copyIn(
                            "COPY node (labels, properties) FROM STDIN",
                            new StringReader("{B}\t{\"k\": 3}\n{}\t{}\n")));
        } else {
            connection.client().sql(pick(LARGE));
        }
    }

    /** A few statements that are committed or undone, wholly or in part, with a check after each. */
    void transact(String isolation, Runnable check) {
        SqlClient client = connection.client();
        client.sql("BEGIN ISOLATION LEVEL " + isolation);
        try {
            for (int left = 1 + random.nextInt(3); left > 0; left--) {
                client.sql("SAVEPOINT step");
                write();
                check.run();
                if (random.nextInt(5) == 0) {
                    client.sql("ROLLBACK TO step");
                }
            }
            client.sql(random.nextInt(5) == 0 ? "ROLLBACK" : "COMMIT");
        } catch (SqlClient.Failure | CypherException | IllegalStateException e) {
            client.sql("ROLLBACK");
            assertThat(e)
                    .message()
                    .containsPattern("(?i)deadlock|serialize|does not exist|still has relationships|deleted|not found");
        }
    }

    private String pick(List<String> statements) {
        return statements.get(random.nextInt(statements.size()));
    }
}
