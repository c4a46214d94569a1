package org.ontograph.tests.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.neo4j.driver.Session;
import org.neo4j.driver.Transaction;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;

/** A lookup sees its statement's earlier writes, whether or not they had to be sent for it. */
class SeekAfterWriteTest {
    /** Each write, and how many of the keys from 1 to 3,000 are found after it. There are 2,000 before. */
    private static final Map<String, Integer> FOUND_AFTER = Map.of(
            "CREATE (:Item {k: 2001})", 2001,
            "CREATE (n:Other {k: 2001}) SET n:Item", 2001,
            "CREATE (n:Item) SET n.k = 2001", 2001,
            "CREATE (:Other {k: 2001})", 2000,
            "MATCH (n:Item {k: 1}) SET n.k = 0", 1999,
            "MATCH (n:Item {k: 1}) SET n.name = 'one'", 2000,
            "MATCH (n:Item {k: 1}) REMOVE n:Item", 1999,
            "MATCH (n:Item {k: 1}) DELETE n", 1999,
            "MATCH (n:Item {k: 1}) CREATE (n)-[:R]->(:Item {k: 2001})", 2001,
            "UNWIND range(1, 1000) AS k MATCH (n:Item {k: k}) CREATE (n)-[:R]->(n)", 2000);

    @OnBothHosts
    void inTheTablesAndInThePackedGraph(TestGraph graph) {
        graph.run("CREATE INDEX FOR (n:Item) ON n.k");
        graph.run("UNWIND range(1, 2000) AS k CREATE (:Item {k: k})");
        String count = "UNWIND range(1, 3000) AS wanted MATCH (item:Item {k: wanted}) RETURN count(item)";
        for (String cache : new String[] {"off", "eager"}) {
            try (TestRole role = graph.server().newRole()) {
                graph.sql("SELECT og_grant(?, ?::name, 'write')", graph.name(), role.name());
                graph.server().superuser().sql("ALTER ROLE " + role.name() + " SET ontograph.cache = " + cache);
                role.run(graph.name(), count);
                FOUND_AFTER.forEach((write, found) -> {
                    try (Session session = role.session(graph.name());
                            Transaction transaction = session.beginTransaction()) {
                        assertThat(transaction
                                        .run(write + " WITH count(*) AS written " + count)
                                        .single()
                                        .get(0)
                                        .asInt())
                                .as("%s, with the cache %s", write, cache)
                                .isEqualTo(found);
                    }
                });
            }
        }
    }
}
