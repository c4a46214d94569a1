package org.ontograph.tests.transfer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.neo4j.driver.Driver;
import org.neo4j.driver.GraphDatabase;
import org.neo4j.driver.Record;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;
import org.ontograph.tests.harness.TestServer;
import org.ontograph.transfer.Progress;
import org.ontograph.transfer.cypher.BoltDatabase;
import org.ontograph.transfer.job.Exporter;
import org.ontograph.transfer.job.Importer;

/** A graph with every type of value, and awkward names, comes back the same by each way out and in. */
class RoundTripTest {
    private static final String EVERY_VALUE =
            """
            CREATE (a:A:`two words`:`back``tick`:`서울` $awkward), (b), (a)-[r:`a type`]->(b), (a)-[:LOOP]->(a), (a)-[:LOOP]->(a)
            SET b = {
              integers: [0, -9223372036854775808, 9223372036854775807], whole: 1.0, yes: true, empty: [],
              floats: [-0.0, 1.0e300, 4.9e-324, 0.1, 0.0 / 0.0, 1.0 / 0.0, -1.0 / 0.0],
              embedding: [i IN range(1, 300) | i / 7.0], date: date('-0044-03-15'), far: date('+99999-12-31'),
              time: time('23:59:59.999999999-09:30'), localTime: localtime('00:00'),
              repeatedHour: datetime('2024-10-27T02:30+01:00[Europe/Berlin]'), offset: datetime('1900-01-01T00:00+05:45'),
              localDateTime: localdatetime('2024-02-29T12:00:00.000000001'), dates: [date('2024-01-01')],
              durations: [duration({months: 14, days: -3, seconds: -1, nanoseconds: 5}), duration({seconds: 9007199254740993})],
              flat: point({x: 1.5, y: -2}), solid: point({x: 1, y: 2, z: 3}),
              places: [point({latitude: 37.5, longitude: 127})], high: point({latitude: 1, longitude: 2, height: 3})}
            SET r = properties(b)
            """;

    private static final Map<String, Object> AWKWARD = Map.of(
            "text",
            "'\"`\\;\n\r\t\0\1 \\u0041 // /* 🌸 $x",
            "a `key`\n\\u0060",
            "",
            "$type",
            List.of("date", ""),
            "bytes",
            new byte[] {0, -1, 39, 92, 127, -128});

    @OnBothHosts
    void throughAScriptAndOverBolt(TestGraph original, @TempDir Path folder) throws SQLException {
        fill(original::run);
        List<String> expected = describe(original::run);
        TestServer server = original.server();
        Progress silent = new Progress(line -> {});

        try (TestGraph fromScript = server.newGraph();
                TestGraph pulled = server.newGraph();
                TestGraph pushed = server.newGraph()) {
            String script = folder.resolve("graph.cypher").toString();
            assertThat(TransferCommands.fail(original, "export", script, "--skip-index=word"))
                    .contains("Did you mean `words`?");
            TransferCommands.succeed(original, "export", script);
            assertThat(TransferCommands.fail(original, "export", script)).contains("exists already");
            TransferCommands.succeed(fromScript, "import", script);
            assertThat(describe(fromScript::run)).isEqualTo(expected);

            try (Connection connection = pulled.connect();
                    BoltDatabase source = overBolt(original)) {
                Importer importer = new Importer(connection, pulled.name(), silent);
                importer.copy(source, Set.of());
                importer.commit();
            }
            assertThat(describe(pulled::run)).isEqualTo(expected);

            try (Connection connection = pulled.connect();
                    BoltDatabase target = overBolt(pushed)) {
                new Exporter(connection, pulled.name(), Set.of(), silent).writeTo(target);
            }
            assertThat(describe(pushed::run)).isEqualTo(expected);
        }
    }

    @OnBothHosts
    void vectorsAndUuidsComeBackAsTheyWere(TestGraph original, @TempDir Path folder) throws SQLException, IOException {
        Path nodes = Files.writeString(
                folder.resolve("nodes.csv"),
                """
                :ID,"short:vector{coordinateType:float,dimensions:2}",key:uuid
                1,0.1;-3e30,00000000-0000-0001-0000-000000000002
                """);
        TransferCommands.succeed(original, "import", "--nodes", nodes.toString());
        original.run(
                """
                MATCH (n) WHERE n.short = vector([0.1, -3e30], 2, FLOAT32) AND n.key = uuid(1, 2)
                SET n.long = vector([i IN range(1, 300) | i / 7.0], 300, FLOAT64), n.keys = [uuid(3, 4)],
                    n.exact = vector([9007199254740993], 1, INTEGER64), n.plain = 1
                CREATE (n)-[r:R]->(), (n)-[:R]->(n) SET r = properties(n)""");
        String describe =
                "CYPHER 25 MATCH (a)-[r]->() UNWIND keys(r) AS key RETURN key, toString([a[key], r[key]]) ORDER BY key";
        Progress silent = new Progress(line -> {});
        try (TestGraph fromScript = original.server().newGraph();
                TestGraph pulled = original.server().newGraph();
                TestGraph pushed = original.server().newGraph();
                Connection connection = pulled.connect();
                BoltDatabase source = overBolt(original);
                BoltDatabase target = overBolt(pushed)) {
            String script = folder.resolve("graph.cypher").toString();
            TransferCommands.succeed(original, "export", script);
            TransferCommands.succeed(fromScript, "import", script);
            Importer importer = new Importer(connection, pulled.name(), silent);
            importer.copy(source, Set.of());
            importer.commit();
            new Exporter(connection, pulled.name(), Set.of(), silent).writeTo(target);
            assertThat(original.run(describe)).hasSize(6);
            assertThat(List.of(fromScript, pulled, pushed))
                    .allSatisfy(copy -> assertThat(copy.run(describe)).isEqualTo(original.run(describe)));
        }
        Path graphml = folder.resolve("graph.graphml");
        assertThat(TransferCommands.succeed(original, "export", graphml.toString()))
                .contains("short");
        assertThat(graphml).content().contains("vector([0.1, -3.0E30], 2, FLOAT32)");
    }

    @OnBothHosts
    void nestedJsonComesBackAsItWas(TestGraph original, @TempDir Path folder) throws SQLException {
        String nested =
                """
                {"plain": 1, "map": {"at": {"$type": "date", "value": "2024-05-01"}, "none": null}, "rows": [[1], []],
                 "mixed": [1, "a", null], "odd": {"$type": "colour"}, "text": "{}"}""";
        original.sql("INSERT INTO " + original.table("node") + " (properties) VALUES (?::jsonb)", nested);
        original.sql(
                "INSERT INTO " + original.table("relationship")
                        + " (source, type, target, properties) VALUES (0, 'R', 0, ?::jsonb)",
                nested);
        try (TestGraph fromScript = original.server().newGraph();
                TestGraph pulled = original.server().newGraph()) {
            String script = folder.resolve("graph.cypher").toString();
            TransferCommands.succeed(original, "export", script);
            TransferCommands.succeed(fromScript, "import", script);
            try (Connection connection = pulled.connect();
                    BoltDatabase source = overBolt(original)) {
                Importer importer = new Importer(connection, pulled.name(), new Progress(line -> {}));
                importer.copy(source, Set.of());
                importer.commit();
            }
            assertThat(List.of(describe(fromScript::run), describe(pulled::run)))
                    .containsOnly(describe(original::run));
        }
    }

    /** Needs {@code -Dontograph.neo4j=bolt://…}: an empty Neo4j without a password, which it leaves empty. */
    @OnBothHosts
    @EnabledIfSystemProperty(named = "ontograph.neo4j", matches = ".+")
    void fromNeo4jAndBack(TestGraph graph) {
        String url = System.getProperty("ontograph.neo4j");
        try (Driver driver = GraphDatabase.driver(url)) {
            Cypher neo4j = (statement, parameters) -> driver.executableQuery(statement)
                    .withParameters(parameters)
                    .execute()
                    .records();
            assertThat(describe(neo4j)).as("what Neo4j holds").isEmpty();
            try {
                fill(neo4j);
                List<String> expected = describe(neo4j);
                assertThat(TransferCommands.succeed(graph, "import", "--from", url))
                        .contains("2 nodes and 3 relationships");
                assertThat(describe(graph::run)).isEqualTo(expected);
                assertThat(TransferCommands.fail(graph, "export", "--to", url)).contains("is not empty");
                empty(neo4j);
                TransferCommands.succeed(graph, "export", "--to", url);
                assertThat(describe(neo4j)).isEqualTo(expected);
            } finally {
                empty(neo4j);
            }
        }
    }

    private interface Cypher extends BiFunction<String, Map<String, Object>, List<Record>> {}

    private static void fill(Cypher graph) {
        graph.apply(EVERY_VALUE, Map.of("awkward", AWKWARD));
        graph.apply("CREATE CONSTRAINT `one; text` FOR (a:A) REQUIRE a.text IS UNIQUE", Map.of());
        graph.apply("CREATE INDEX pair FOR ()-[r:LOOP]-() ON (r.x, r.y)", Map.of());
        graph.apply(
                "CREATE FULLTEXT INDEX words FOR (a:A) ON EACH [a.text] OPTIONS {indexConfig: {`fulltext.analyzer`: 'cjk'}}",
                Map.of());
        graph.apply(
                "CREATE VECTOR INDEX meaning FOR ()-[r:`a type`]-() ON r.embedding OPTIONS {indexConfig: {`vector.dimensions`: 300}}",
                Map.of());
    }

    private static void empty(Cypher graph) {
        Stream.of(
                        "MATCH (n) DETACH DELETE n",
                        "DROP CONSTRAINT `one; text` IF EXISTS",
                        "DROP INDEX pair IF EXISTS",
                        "DROP INDEX words IF EXISTS",
                        "DROP INDEX meaning IF EXISTS")
                .forEach(statement -> graph.apply(statement, Map.of()));
    }

    private static BoltDatabase overBolt(TestGraph graph) {
        TestRole owner = graph.server().owner();
        return new BoltDatabase(graph.server().boltUri(), owner.name(), owner.password(), graph.name());
    }

    /** The driver's text for a value tells an integer from a float, and one zero from the other. */
    private static List<String> describe(Cypher graph) {
        return Stream.of(
                        "MATCH (n) UNWIND keys(n) AS key RETURN labels(n), key, n[key]",
                        "MATCH (a)-[r]->(b) RETURN labels(a), type(r), labels(b)",
                        "MATCH ()-[r]->() UNWIND keys(r) AS key RETURN type(r), key, r[key]",
                        "SHOW INDEXES YIELD createStatement, type WHERE type <> 'LOOKUP'",
                        "SHOW CONSTRAINTS YIELD createStatement")
                .flatMap(statement -> graph.apply(statement, Map.of()).stream())
                .map(Object::toString)
                .sorted()
                .toList();
    }
}
