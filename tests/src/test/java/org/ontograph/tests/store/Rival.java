package org.ontograph.tests.store;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * A generated statement that writes. Its selection binds the nodes {@code n} and {@code m}, the relationship {@code r}
 * and the value {@code early} without taking a lock. The rest starts by locking {@code n}.
 *
 * @param preview the selection, as a query that cannot write
 * @param merge what binds {@code n} instead if no node has its key, and so locks that key; else empty
 */
record Rival(String selection, String preview, String merge, String body) {
    static final String CONSTRAINT = "CREATE CONSTRAINT items IF NOT EXISTS FOR (n:Item) REQUIRE n.k IS UNIQUE";
    static final String GRAPH =
            """
            CREATE (one:Item {k: 1, uid: 1, a: 0, b: 1})-[:R {uid: 1, a: 0}]->(:Item {k: 2, uid: 2, a: 0, b: 2})
                -[:R {uid: 2, a: 0}]->(:Item {k: 3, uid: 3, a: 0, b: 3})-[:R {uid: 3, a: 0}]->(one)""";

    /** No node has the last key at first. */
    static final int KEYS = 4;

    private static final List<String> LOCKS = List.of(
            "SET n.lock = #",
            "SET n.a = n.a + #",
            "SET n.a = 0",
            "SET n.b = early + #",
            "SET n += {b: #}",
            "SET n:Flag",
            "REMOVE n.b",
            "REMOVE n:Flag",
            "SET n.k = 4",
            "FOREACH (i IN [1, 2] | SET n.a = n.a + i)",
            "WITH * CALL (n) { SET n.lock = # }");

    private static final List<String> WRITES = List.of(
            "WITH *, n.a AS read SET n.a = read + # WITH n, m, r, early",
            "WITH *, m.a AS read SET m.a = read + # WITH n, m, r, early",
            "WITH *, r.a AS read SET r.a = read + # WITH n, m, r, early",
            "WITH * WHERE n.a = 0 SET n.a = #",
            "WITH * WHERE n.owner IS NULL SET n.owner = # CREATE (:Won {by: #})",
            "WITH * WHERE NOT coalesce(m:Flag, false) SET m:Flag, m.b = #",
            "SET n.b = m.a",
            "SET m += {b: n.a}",
            "SET r.a = r.a + #",
            "REMOVE n.lock",
            "CREATE (:Log {a: n.a, b: m.b, early: early})",
            "CREATE (n)-[:S {by: #}]->(m)",
            "MERGE (n)-[s:S]->(m) ON CREATE SET s.by = # ON MATCH SET s.seen = # WITH n, m, r, early",
            "MERGE (o:Item {k: 5}) ON CREATE SET o.a = # ON MATCH SET o.a = o.a + # WITH n, m, r, early",
            "WITH * CALL (n) { MATCH (n)-[s]->() WITH n, count(s) AS links SET n.links = links }");

    private static final List<String> ENDS = List.of(
            "RETURN n.a, n.b, m.a, r.a",
            "RETURN n.a, n.owner, early",
            "RETURN count(*)",
            "DELETE r RETURN early",
            "DETACH DELETE n RETURN early",
            "DETACH DELETE m RETURN early");

    /** One whose {@code n} has the key, and which writes the mark so that its work can be told from another's. */
    static Rival generate(SplittableRandom random, int key, int mark) {
        String selection;
        String preview;
        String merge = "";
        String given = "MATCH ()-[r:R {uid: 2}]->(m) WITH m, r, m.b AS early ";
        String node = "(n:Item {k: " + key + "})";
        if (key == KEYS) {
            selection = given;
            preview = given + "WITH *, {} AS n";
            merge = "MERGE " + node + " ON CREATE SET n.a = 0 ";
        } else if (random.nextInt(4) == 0) {
            selection = given + "MERGE " + node;
            preview = given + "MATCH " + node;
        } else {
            String condition = pick(random, List.of("", " WHERE n.a = 0", " WHERE m.a = 0", " WHERE NOT n:Flag"));
            selection = "MATCH " + node + "-[r:R]->(m)" + condition + " WITH n, m, r, n.b AS early";
            preview = selection;
        }
        StringBuilder body = new StringBuilder(pick(random, LOCKS));
        for (int writes = random.nextInt(3); writes > 0; writes--) {
            body.append(' ').append(pick(random, WRITES));
        }
        body.append(' ').append(pick(random, ENDS));
        return new Rival(selection, preview, merge, body.toString().replace("#", Integer.toString(mark)));
    }

    String statement() {
        return selection + " " + merge + body;
    }

    /** Gives the {@code $selected} of {@link #pinned}. */
    String selected() {
        return preview + " RETURN collect({n: n.uid, m: m.uid, r: r.uid, early: early})";
    }

    /** Neo4j keeps the properties that it has read of a node that it does not write, even across a lock. */
    boolean rereadsTheOtherNode() {
        return Stream.of("m.a", "m.b").anyMatch(property -> selection.contains(property) && body.contains(property));
    }

    /** The body, for what the selection found earlier. What has been deleted since is null, and refuses labels. */
    String pinned() {
        String strictBody = body.replaceAll(
                "(SET|REMOVE) (\\w):Flag",
                "FOREACH (gone IN [each IN [$2] WHERE each IS NULL] | CREATE (gone)-[:REFUSED]->()) $0");
        return "UNWIND $selected AS row OPTIONAL MATCH (n {uid: row.n}) OPTIONAL MATCH (m {uid: row.m})"
                + " OPTIONAL MATCH ()-[r {uid: row.r}]->() WITH " + (merge.isEmpty() ? "n, " : "")
                + "m, r, row.early AS early " + merge + strictBody;
    }

    private static String pick(SplittableRandom random, List<String> options) {
        return options.get(random.nextInt(options.size()));
    }
}
