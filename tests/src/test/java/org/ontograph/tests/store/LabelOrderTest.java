package org.ontograph.tests.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.neo4j.driver.Record;
import org.neo4j.driver.Session;
import org.neo4j.driver.Transaction;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;

/** Nodes list their labels in the order of first use. Without a policy, the expected lists are Neo4j 5.26's. */
class LabelOrderTest {
    private static final String ALL = "MATCH (n) RETURN labels(n) ORDER BY id(n)";

    @OnBothHosts
    void isThatOfFirstUse(TestGraph graph) {
        assertThat(lists(graph.run("CREATE (a:Person:Actor), (b:Actor:Person) RETURN labels(b)")))
                .containsExactly("Person Actor");
        assertThat(lists(graph.run("CREATE (a:X), (b:Y) SET a:W, b:W RETURN labels(b)")))
                .containsExactly("Y W");
        assertThat(graph.run("MATCH (n:X) SET n:Actor RETURN n")
                        .get(0)
                        .get(0)
                        .asNode()
                        .labels())
                .containsExactly("Actor", "X", "W");
        graph.run("MERGE (:Mz:Ma)");
        assertThat(lists(graph.run(ALL))).containsExactly("Person Actor", "Person Actor", "Actor X W", "Y W", "Mz Ma");

        graph.run("MATCH (n) DELETE n");
        assertThat(lists(graph.run("CREATE (n:New:Actor:Person) RETURN labels(n)")))
                .containsExactly("Person Actor New");
        assertThat(lists(graph.run("RETURN labels(apoc.create.vNode(['Z', 'Actor', 'Person', 'Z'], {}))")))
                .containsExactly("Z Actor Person");
    }

    @OnBothHosts
    void countsWhatTheSchemaNamesButNotWhatAQueryMatches(TestGraph graph) {
        List.of(
                        "MATCH (n:Matched) RETURN n",
                        "CREATE INDEX dropped FOR (n:Indexed) ON n.k",
                        "DROP INDEX dropped",
                        "CREATE CONSTRAINT FOR (n:Constrained) REQUIRE n.k IS UNIQUE",
                        "CREATE FULLTEXT INDEX words FOR (n:T2|T1) ON EACH [n.t]",
                        "CALL db.createLabel('Listed')",
                        "CREATE (:Plain:Matched:Listed:T1:T2:Constrained:Indexed)")
                .forEach(graph::run);
        assertThat(lists(graph.run(ALL))).containsExactly("Indexed Constrained T2 T1 Listed Plain Matched");
    }

    @OnBothHosts
    void holdsForManyLabelsInOneStatement(TestGraph graph) {
        List<String> created = lists(
                graph.run("UNWIND range(3000, 1, -1) AS i CREATE (n:$(['L' + (i - 1), 'L' + i])) RETURN labels(n)"));
        assertThat(created).startsWith("L2999 L3000", "L2999 L2998").endsWith("L1 L0");
        assertThat(lists(graph.run(ALL))).isEqualTo(created);
    }

    @OnBothHosts
    void makesNoWriterWait(TestGraph graph) {
        try (Session session = graph.session();
                Transaction open = session.beginTransaction()) {
            open.run("CREATE (:B:A)").consume();
            graph.run("CREATE (:A:B)");
            assertThat(lists(graph.run(ALL))).containsExactly("A B");
            open.commit();
        }
        assertThat(lists(graph.run(ALL))).containsExactly("B A", "B A");
    }

    @OnBothHosts
    void tellsNothingOfHiddenNodes(TestGraph graph) {
        try (TestRole role = graph.server().newRole()) {
            graph.sql("SELECT og_grant(?, ?, 'write')", graph.name(), role.name());
            graph.run("CREATE (:Secret:Actor {hidden: true}), (:Person:Actor), (:Actor:Person)");
            graph.sql("ALTER TABLE " + graph.table("node") + " ENABLE ROW LEVEL SECURITY");
            graph.sql("CREATE POLICY open ON " + graph.table("node") + " USING (properties = '{}')");

            assertThat(lists(role.run(graph.name(), "CREATE (n:Guess:Secret:Person) RETURN labels(n)")))
                    .containsExactly("Person Guess Secret");
            assertThat(lists(role.run(graph.name(), ALL)))
                    .containsExactly("Person Actor", "Person Actor", "Person Guess Secret");
        }
    }

    private static List<String> lists(List<Record> rows) {
        return rows.stream()
                .map(row -> String.join(" ", row.get(0).asList(label -> label.asString())))
                .toList();
    }
}
