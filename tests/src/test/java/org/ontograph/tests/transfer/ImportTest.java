package org.ontograph.tests.transfer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ontograph.tests.transfer.TransferCommands.fail;
import static org.ontograph.tests.transfer.TransferCommands.succeed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;
import org.ontograph.tests.harness.TestServer;

class ImportTest {
    @TempDir
    private Path folder;

    @OnBothHosts
    void whatCypherWouldNotStoreIsRefusedWithItsLine(TestGraph graph) throws IOException {
        String points = file("points.csv", "at:point[]\n\"{x:1,y:2};{x:1,y:2,z:3}\"\n");
        assertThat(fail(graph, "import", "--nodes", "Place=" + points, "--delimiter=,"))
                .contains("points.csv, line 2", "different CRS");
        assertThat(fail(graph, "import", "--nodes", file("label.csv", ":LABEL\n" + "L".repeat(2401))))
                .contains("label.csv, line 2", "at most 2400");
        assertThat(fail(graph, "import", "--nodes", file("key.csv", "a\1b\nx"))).contains("not a valid token name");
    }

    @OnBothHosts
    void aLaterFilesOtherHeaderIsNotTakenForData(TestGraph graph) throws IOException {
        String people = file("people.csv", "id:ID,name\n1,Ada\n");
        for (String header : List.of("id:ID,title", "ID:id,Name")) {
            assertThat(fail(graph, "import", "--nodes", people + "," + file("more.csv", header + "\n2,Heat\n")))
                    .contains("this header differs");
        }
    }

    @OnBothHosts
    void aSourceThatCannotBeUsedGetsOneLineThatSaysWhatToDo(TestGraph graph) {
        String listener = graph.server().boltUri().toString();
        assertThat(fail(graph, "import", "--from", listener, "--neo4j-user", "nobody")
                        .lines())
                .singleElement()
                .asString()
                .contains("NEO4J_PASSWORD");
        assertThat(TransferCommands.run(graph.server().owner(), graph, 2, "import", "--from", "localhost:1")
                        .lines())
                .singleElement()
                .asString()
                .contains("bolt://HOST:PORT");
    }

    @OnBothHosts
    void csvBecomesAGraphWhoseIndexesAndOntologyHold(TestGraph graph) throws IOException {
        graph.sql(
                "SELECT og_create_type(?, 'Work', 'entity'), og_create_type(?, 'Film', 'entity', '{Work}')",
                graph.name(),
                graph.name());
        graph.sql("SELECT og_add_property(?, 'Film', 'released', 'date')", graph.name());
        graph.run("CREATE FULLTEXT INDEX words FOR (f:Film) ON EACH [f.title]");
        graph.run("CREATE VECTOR INDEX meaning FOR ()-[r:SAW]-() ON r.vector");
        String vector = "0.5;".repeat(99) + "0.25";

        assertThat(succeed(
                        graph,
                        "import",
                        "--nodes",
                        "Film=" + file("films.csv", ":ID(Film),title,released\n1,\"Salt\t& \\Thunder\",2012-05-01\n"),
                        "--nodes",
                        file("people.csv", "name:ID,:LABEL\n1,Person;Critic\n"),
                        "--relationships",
                        "SAW=" + file("saw.csv", ":START_ID,:END_ID(Film),vector:float[]\n1,1," + vector + "\n1,1,\n")))
                .contains("2 nodes and 2 relationships");

        assertThat(graph.run(
                                """
                        CALL db.index.fulltext.queryNodes('words', 'thunder') YIELD node
                        CALL db.index.vector.queryRelationships('meaning', 5, [i IN range(1, 100) | 1.0]) YIELD relationship
                        MATCH (critic:Person:Critic)-[relationship]->(node:Work)
                        RETURN [critic.name, node.title, node.released.year, relationship.vector[99]]
                        """)
                        .get(0)
                        .get(0)
                        .asList())
                .containsExactly("1", "Salt\t& \\Thunder", 2012L, 0.25);
        assertThat(graph.value(
                        "SELECT reltuples FROM pg_class WHERE oid = (ontograph.schema_of(?) || '.node')::regclass",
                        graph.name()))
                .isEqualTo("2");
    }

    @OnBothHosts
    void aFailedImportNamesItsCauseAndLeavesNoGraph(TestServer server) throws IOException {
        TestGraph absent = new TestGraph(server, "never_made");
        String nodes = file("nodes.csv", ":ID,age:int\na,1\nb,2\n");

        assertThat(fail(absent, "import", "--nodes", nodes, "--nodes", file("more.csv", ":ID\nc\nb\n")))
                .contains("more.csv, line 3: a node has the id 'b'", "nodes.csv, line 3");
        assertThat(fail(
                        absent,
                        "import",
                        "--nodes",
                        nodes,
                        "--relationships",
                        "R=" + file("r.csv", ":START_ID,:END_ID\na,b\na,x\n")))
                .contains("r.csv, line 3: no node has the id 'x'");
        assertThat(fail(absent, "import", "--nodes", nodes, file("s.cypher", "CREATE ();\n\n// why\nCREATE (;\n")))
                .contains("s.cypher, line 4", "Invalid input");
        assertThat(server.owner().sql("SELECT FROM ontograph.graph WHERE name = 'never_made'"))
                .isEmpty();
    }

    @OnBothHosts
    void addingToAGraphIsAskedForAndKeepsItsConstraints(TestGraph graph) throws IOException {
        graph.run("CREATE CONSTRAINT one_name FOR (p:Person) REQUIRE p.name IS UNIQUE");
        graph.run("CREATE (:Person {name: 'Ada'})");
        String taken = "Person=" + file("taken.csv", "name\nBen\nAda\n");

        assertThat(fail(graph, "import", "--nodes", taken)).contains("--append");
        assertThat(fail(graph, "import", "--append", "--nodes", taken)).contains("one_name", "Ada");
        succeed(graph, "import", "--append", "--nodes", "Person=" + file("free.csv", "name\nBen\n"));
        assertThat(graph.run("MATCH (p:Person) RETURN p")).hasSize(2);
    }

    @OnBothHosts
    void aScriptForTheShellRunsWithItsParametersAndItsCsv(TestGraph graph) throws IOException {
        file("names.csv", "name\nAda\nBen\n");
        succeed(
                graph,
                "import",
                file(
                        "load.cypher",
                        """
                :begin
                CREATE CONSTRAINT FOR (p:Person) REQUIRE p.name IS UNIQUE;
                :commit
                :param team => 'a;b'
                LOAD CSV WITH HEADERS FROM 'file:///names.csv' AS row
                CALL (row) { MERGE (:Person {name: row.name, team: $team}) } IN TRANSACTIONS OF 1 ROW
                """));
        assertThat(graph.run("MATCH (p:Person {team: 'a;b'}) RETURN p")).hasSize(2);
    }

    @OnBothHosts
    void theRightToWriteIsEnoughAndAPolicyHolds(TestGraph graph) throws IOException {
        String schema = graph.schema();
        graph.sql("ALTER TABLE " + schema + ".node ENABLE ROW LEVEL SECURITY");
        graph.sql("CREATE POLICY open ON " + schema + ".node USING ('Open' = ANY (labels))");
        String nodes = file("nodes.csv", ":ID,vector:float[]\n1," + "0.5;".repeat(99) + "0.25\n");
        try (TestRole writer = graph.server().newRole()) {
            graph.sql("SELECT og_grant(?, ?, 'write')", graph.name(), writer.name());
            TransferCommands.run(writer, graph, 0, "import", "--nodes", "Open=" + nodes);
            assertThat(TransferCommands.run(writer, graph, 1, "import", "--append", "--nodes", "Shut=" + nodes))
                    .contains("violates row-level security policy");
        }
        assertThat(graph.run("MATCH (n) RETURN n.vector[99]"))
                .extracting(row -> row.get(0).asDouble())
                .containsExactly(0.25);
    }

    private String file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }
}
