package org.ontograph.tests.transfer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ontograph.tests.transfer.TransferCommands.fail;
import static org.ontograph.tests.transfer.TransferCommands.succeed;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.io.TempDir;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;

class FileFormatsTest {
    @TempDir
    private Path folder;

    private String file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    private static void assertHas(TestGraph graph, String pattern) {
        assertThat(graph.run("MATCH " + pattern + " RETURN 1")).as(pattern).hasSize(1);
    }

    @OnBothHosts
    void apocsCsvLoads(TestGraph graph) throws IOException {
        String all = file(
                "all.csv",
                """
                "_id","_labels","name","no","_start","_end","_type","name"
                "0",":Person:Admin","Ada","1",,,,
                "1",":Person","","2",,,,
                ,,,,"0","1","KNOWS","well"
                """);
        assertThat(succeed(graph, "import", all, "--column-type", "no=int")).contains("2 nodes and 1 rel");
        assertHas(
                graph,
                "(:Person:Admin {name: 'Ada', no: 1})-[:KNOWS {name: 'well'}]->(b:Person) WHERE keys(b) = ['no']");
    }

    @OnBothHosts
    void aScriptMayBeCompressedAndGraphmlFilesMayShareAName(TestGraph graph) throws IOException {
        Path script = folder.resolve("script.cypher.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(script))) {
            out.write("CREATE ();".getBytes(StandardCharsets.UTF_8));
        }
        Files.createDirectory(folder.resolve("other"));
        String one = "<graphml><graph><node id='n0'/></graph></graphml>";
        assertThat(succeed(graph, "import", file("g.graphml", one), file("other/g.graphml", one), script.toString()))
                .contains("3 nodes");
    }

    @OnBothHosts
    void anExportLoadsAgain(TestGraph graph) {
        String pattern =
                """
                (:A:`B c` {text: '<a> & "b"\\r\\n 라', labels: 'x', n: 1, list: ['a;b', '{c}'], floats: [1.0], none: []})\
                -[:R {label: 'y', yes: true}]->({n: 1.0})""";
        graph.run("CREATE " + pattern + ", (:Day {on: date('2024-02-29')})");
        for (String name : List.of("graph.jsonl", "graph.graphml")) {
            String file = folder.resolve(name).toString();
            assertThat(succeed(graph, "export", file)).contains("no type for some values of [on]");
            try (TestGraph copy = graph.server().newGraph()) {
                assertThat(succeed(copy, "import", file)).contains("3 nodes and 1 rel");
                assertHas(copy, pattern);
                assertHas(copy, "(n) WHERE n.n IS :: FLOAT NOT NULL AND keys(n) = ['n']");
            }
        }
    }

    @OnBothHosts
    void graphmlOfOtherToolsLoads(TestGraph graph) throws IOException {
        String file = file(
                "drawn.graphml",
                """
                <graphml xmlns="http://graphml.graphdrawing.org/xmlns" xmlns:y="http://www.yworks.com/xml/graphml">
                  <key id="d0" for="node" attr.name="shown" attr.type="boolean"><default>1</default></key>
                  <key id="d0" for="edge" attr.name="weight" attr.type="double"/>
                  <key id="labelV" for="node" attr.name="labelV"/> <key id="g" for="node" yfiles.type="nodegraphics"/>
                  <graph edgedefault="undirected">
                    <edge source="a" target="a::b"><data key="d0">2</data></edge>
                    <node id="a"><data key="labelV">Group</data>
                      <graph><node id="a::b"><data key="d0">false</data>
                        <data key="g"><y:ShapeNode><y:NodeLabel>Inner</y:NodeLabel></y:ShapeNode></data></node></graph>
                    </node>
                  </graph>
                </graphml>""");
        succeed(graph, "import", file);
        assertHas(graph, "(:Group {id: 'a', shown: true})-[:RELATED {weight: 2.0}]->({label: 'Inner', shown: false})");
    }

    @OnBothHosts
    void whatIsWrongInAFileIsNamed(TestGraph graph) throws IOException {
        String secret = folder.resolve("secret.txt").toUri().toString();
        file("secret.txt", "hidden");
        assertThat(fail(
                        graph,
                        "import",
                        file(
                                "entity.graphml",
                                """
                <!DOCTYPE graphml [<!ENTITY e SYSTEM "%s">]>
                <graphml><graph><node id="a"><data key="k">&e;</data></node></graph></graphml>"""
                                        .formatted(secret))))
                .contains("line 2", "not well-formed");
        assertThat(fail(graph, "import", file("rows.jsonl", "{\"type\": \"node\", \"id\": 1}\n{\"name\": \"Ada\"}")))
                .contains("rows.jsonl, line 2", "apoc.load.json");
        assertThat(fail(graph, "import", file("plain.csv", "a,b\n"))).contains("--nodes");
        assertThat(fail(graph, "import", "--nodes", file("a.parquet", "PAR1\25")))
                .contains("Parquet");
        assertThat(fail(graph, "import", "--nodes", file("b.csv", "a,b\n"), "--id-column", "A"))
                .contains("No file has a column 'A'");
    }

    @OnBothHosts
    void aSpreadsheetLoadsWithItsHeaderAsItIs(TestGraph graph) throws IOException {
        succeed(
                graph,
                "import",
                "--nodes=Customer="
                        + file(
                                "customers.csv",
                                "Customers;;\nNo.;Born;Credit\n007;17.5.1990;5.200,50\n8;03.12.1985;12\n"),
                "--relationships=KNOWS=" + file("knows.csv", "Friends;\nFrom;To\n7;008\n"),
                "--skip-rows=1",
                "--id-column=No.",
                "--start-column=From",
                "--end-column=To",
                "--column-type=No.=long",
                "--column-type=Born=date",
                "--column-type=Credit=float",
                "--date-format=d.M.yyyy",
                "--decimal-comma");
        assertHas(graph, "({`No.`: 7, Born: date('1990-05-17'), Credit: 5200.5})-[:KNOWS]->(:Customer {`No.`: 8})");
    }

    @OnBothHosts
    void idsAndListsAreThoseOfNeo4jAdmin(TestGraph graph) throws IOException {
        succeed(
                graph,
                "import",
                "--nodes=" + file("nodes.csv", "id:ID{label:I}(I),tags:string[]\na,\"\"\na ,x\n"),
                "--relationships=R=" + file("links.csv", ":START_ID(I),:END_ID(I)\na,a \n"));
        assertHas(graph, "(a {id: 'a'})-[:R]->({id: 'a ', tags: ['x']}) WHERE a.tags IS NULL");
    }
}
