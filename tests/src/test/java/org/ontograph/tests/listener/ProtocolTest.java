package org.ontograph.tests.listener;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ontograph.tests.listener.RawClient.BEGIN;
import static org.ontograph.tests.listener.RawClient.COMMIT;
import static org.ontograph.tests.listener.RawClient.DISCARD;
import static org.ontograph.tests.listener.RawClient.FAILURE;
import static org.ontograph.tests.listener.RawClient.HELLO;
import static org.ontograph.tests.listener.RawClient.IGNORED;
import static org.ontograph.tests.listener.RawClient.PULL;
import static org.ontograph.tests.listener.RawClient.RECORD;
import static org.ontograph.tests.listener.RawClient.RESET;
import static org.ontograph.tests.listener.RawClient.ROUTE;
import static org.ontograph.tests.listener.RawClient.RUN;
import static org.ontograph.tests.listener.RawClient.TELEMETRY;
import static org.ontograph.tests.listener.RawClient.valueOf;

import java.io.IOException;
import java.time.Duration;
import java.time.ZonedDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ontograph.bolt.BoltListener;
import org.ontograph.bolt.message.BoltVersion;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.DateTimeValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.packstream.PackReader;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;

class ProtocolTest {
    private static final List<BoltVersion> VERSIONS = Stream.concat(
                    Stream.of(new BoltVersion(4, 4)),
                    IntStream.of(0, 1, 2, 3, 4, 6, 7, 8).mapToObj(minor -> new BoltVersion(5, minor)))
            .toList();

    @OnBothHosts
    void eachVersionGetsItsOwnStructuresAndNames(TestGraph graph) throws IOException {
        graph.run("CREATE (:A)");
        for (BoltVersion version : VERSIONS) {
            try (RawClient client = new RawClient(graph.server().boltUri(), version)) {
                boolean five = version.major() == 5;
                assertThat(((StringValue) client.logIn(graph.server().owner()).get("server")).value())
                        .startsWith("Neo4j/");

                client.run(graph.name(), "MATCH (n) WHERE NOT n:Unknown RETURN [n]")
                        .pullAll()
                        .success();
                PackReader record = client.receive(RECORD).field();
                assertThat(record.beginList() + record.beginList()).isEqualTo(2);
                assertThat(record.beginStructure()).isEqualTo(new PackReader.Header('N', five ? 4 : 3));
                assertThat(client.success().entries())
                        .containsKey(five && version.minor() >= 6 ? "statuses" : "notifications");

                client.run(graph.name(), "RETURN datetime('2020-01-01T00:00+02:00')")
                        .pullAll()
                        .success();
                record = client.receive(RECORD).field();
                record.beginList();
                assertThat(record.beginStructure().tag()).isEqualTo(five ? 'I' : 'F');
                client.success();

                assertThat(client.run(graph.name(), "RETURN nothing")
                                .receive(FAILURE)
                                .metadata()
                                .get(five && version.minor() >= 7 ? "neo4j_code" : "code"))
                        .isEqualTo(valueOf(Status.SYNTAX_ERROR.code()));
            }
        }
        assertThatThrownBy(() -> new RawClient(graph.server().boltUri(), new BoltVersion(5, 5)))
                .hasMessageContaining("does not speak");
    }

    @OnBothHosts
    void bolt4TakesTheUtcPatch(TestGraph graph) throws IOException {
        Map<String, Object> hello =
                new HashMap<>(RawClient.credentials(graph.server().owner()));
        hello.put("patch_bolt", List.of("utc"));
        try (RawClient client = new RawClient(graph.server().boltUri(), new BoltVersion(4, 4))) {
            assertThat(client.add(HELLO, hello).success().get("patch_bolt")).isEqualTo(valueOf(List.of("utc")));
            client.run(graph.name(), "RETURN datetime('2020-01-01T00:00+02:00')")
                    .pullAll()
                    .success();
            assertThat(client.receive(RECORD).value())
                    .isEqualTo(ListValue.of(new DateTimeValue(ZonedDateTime.parse("2020-01-01T00:00+02:00"))));
        }
    }

    @OnBothHosts
    void recordsComeInTheCountsAskedFor(TestGraph graph) throws IOException {
        try (RawClient client = connect(graph)) {
            client.add(TELEMETRY, 2).success();
            client.run(graph.name(), "UNWIND range(1, 5) AS i RETURN i").success();
            assertThat(client.add(PULL, Map.of("n", 1)).receive(RECORD).value()).isEqualTo(valueOf(List.of(1)));
            assertThat(client.success().get("has_more")).isEqualTo(BooleanValue.TRUE);
            assertThat(client.add(DISCARD, Map.of("n", 3)).success().get("has_more"))
                    .isEqualTo(BooleanValue.TRUE);
            assertThat(client.add(PULL, Map.of("n", 9)).receive(RECORD).value()).isEqualTo(valueOf(List.of(5)));
            assertThat(client.success().entries())
                    .containsEntry("type", valueOf("r"))
                    .doesNotContainKey("has_more");
        }
    }

    @OnBothHosts
    void afterAFailureAllIsIgnoredUntilReset(TestGraph graph) throws IOException {
        try (RawClient client = connect(graph)) {
            client.beginWith(graph.name(), "CREATE (:Lost)");
            assertThat(client.run(graph.name(), "RETURN 1 / 0")
                            .pullAll()
                            .add(COMMIT)
                            .failure())
                    .startsWith(Status.ARITHMETIC_ERROR.code());
            client.receive(IGNORED);
            client.receive(IGNORED);
            client.add(RESET).success();
            client.run(graph.name(), "MATCH (n) RETURN count(n)").pullAll().success();
            assertThat(client.receive(RECORD).value()).isEqualTo(valueOf(List.of(0)));
        }
    }

    @OnBothHosts
    void aWriteWhoseResultIsNeverAskedForIsUndone(TestGraph graph) throws IOException {
        graph.run("CREATE (:Thing)");
        try (RawClient client = connect(graph)) {
            client.run(graph.name(), "CREATE (:Thing)").success();
            client.add(RESET).success();
        }
        assertThat(graph.run("MATCH (n) RETURN n")).hasSize(1);
    }

    @OnBothHosts
    void resetStopsAStatementThatComputesOrWaits(TestGraph graph) throws IOException {
        Activity activity = new Activity(graph.server());
        graph.run("CREATE (:Contended)");
        try (RawClient client = connect(graph);
                RawClient holder = connect(graph)) {
            client.run(graph.name(), Activity.ENDLESS).flush();
            activity.awaitLabel("UNWIND range(?, ?)");
            assertThat(client.add(RESET).failure()).startsWith(Status.TERMINATED.code());
            client.success();

            holder.beginWith(graph.name(), "MATCH (n) SET n.by = 1");
            client.run(graph.name(), "MATCH (n) SET n.by = 2").flush();
            activity.awaitLockWait();
            assertThat(client.add(RESET).failure()).startsWith(Status.TERMINATED.code());
            client.success();
        }
    }

    @OnBothHosts
    void aVanishedClientsStatementIsStoppedAndItsLocksFreed(TestGraph graph) throws IOException {
        Activity activity = new Activity(graph.server());
        graph.run("CREATE (:Contended {by: 0})");
        try (RawClient client = connect(graph)) {
            client.beginWith(graph.name(), "MATCH (n) SET n.by = 1");
            client.run(graph.name(), "WITH 1 AS vanishing " + Activity.ENDLESS).flush();
            activity.awaitLabel("WITH ? AS vanishing");
        }
        activity.awaitNoLabel("WITH ? AS vanishing");
        assertThat(graph.run("MATCH (n) SET n.by = n.by + 2 RETURN n.by")
                        .get(0)
                        .get(0)
                        .asInt())
                .isEqualTo(2);
    }

    @OnBothHosts
    void aClientThatDoesNotReadHoldsTheEngineBackAndStillTimesOut(TestGraph graph) throws IOException {
        Activity activity = new Activity(graph.server());
        try (RawClient client = connect(graph)) {
            String flood = "WITH $text AS flood UNWIND range(1, 100000) AS a UNWIND range(1, 100000) AS b RETURN flood";
            client.add(RUN, flood, Map.of("text", "x".repeat(1000)), Map.of("db", graph.name(), "tx_timeout", 1500))
                    .pullAll()
                    .flush();
            client.receive();
            activity.awaitNoLabel("WITH $text AS flood");

            int records = 0;
            for (RawClient.Reply reply = client.receive(); reply.tag() == RECORD; reply = client.receive()) {
                records++;
            }
            assertThat(records).as("no more than the buffers between us hold").isLessThan(50_000);
        }
    }

    @OnBothHosts
    void ofTwoTransactionsThatDeadlockOneIsToldToRetry(TestGraph graph) throws IOException {
        graph.run("CREATE (:A), (:B)");
        try (RawClient one = connect(graph);
                RawClient other = connect(graph)) {
            one.beginWith(graph.name(), "MATCH (n:A) SET n.by = 1");
            other.beginWith(graph.name(), "MATCH (n:B) SET n.by = 2");
            one.run(graph.name(), "MATCH (n:B) SET n.by = 1").flush();
            other.run(graph.name(), "MATCH (n:A) SET n.by = 2").flush();
            assertThat(List.of(one.receive(), other.receive()))
                    .extracting(reply -> reply.metadata().get("code"))
                    .containsExactlyInAnyOrder(NullValue.NULL, valueOf(Status.DEADLOCK_DETECTED.code()));
        }
    }

    @OnBothHosts
    void routeNamesTheAddressThatTheClientUsed(TestGraph graph) throws IOException {
        try (RawClient client = connect(graph)) {
            MapValue table = (MapValue) client.add(ROUTE, Map.of("address", "front:1"), List.of(), Map.of())
                    .success()
                    .get("rt");
            assertThat(table.get("servers"))
                    .isEqualTo(valueOf(Stream.of("WRITE", "READ", "ROUTE")
                            .map(role -> Map.of("role", role, "addresses", List.of("front:1")))
                            .toList()));
        }
    }

    @OnBothHosts
    void whatIsOutOfPlaceEndsTheConnection(TestGraph graph) throws IOException {
        try (RawClient client = new RawClient(graph.server().boltUri(), new BoltVersion(5, 4))) {
            client.add(HELLO, Map.of()).success();
            assertThat(client.run(graph.name(), "RETURN 1").failure()).endsWith("RUN cannot be sent before login.");
            assertThat(client.isClosedByListener()).isTrue();
        }
        try (RawClient client = connect(graph)) {
            assertThat(client.add(BEGIN, Map.of("imp_user", "postgres")).failure())
                    .startsWith(Status.FORBIDDEN.code());
            client.add(RESET).success();
            assertThat(client.add(COMMIT).failure()).endsWith("COMMIT cannot be sent outside a transaction.");
            assertThat(client.isClosedByListener()).isTrue();
        }
    }

    @OnBothHosts
    void aTransactionThatOnlyReadsPassesItsBookmarkOnAndJunkIsRefused(TestGraph graph) throws IOException {
        try (RawClient client = connect(graph)) {
            client.beginWith(graph.name(), "CREATE ()");
            String written = ((StringValue) client.add(COMMIT).success().get("bookmark")).value();
            client.add(BEGIN, Map.of("db", graph.name(), "mode", "r", "bookmarks", List.of(written)))
                    .success();
            assertThat(client.add(COMMIT).success().get("bookmark")).isEqualTo(valueOf(written));

            client.run(graph.name(), "MATCH (n) FINISH").pullAll().success();
            assertThat(client.success().entries()).containsKey("bookmark");

            assertThat(client.add(BEGIN, Map.of("bookmarks", List.of("junk"))).failure())
                    .startsWith("Neo.ClientError.Transaction.InvalidBookmark");
        }
    }

    @OnBothHosts
    void beginAndRouteFailForAnUnknownDatabase(TestGraph graph) throws IOException {
        try (RawClient client = connect(graph)) {
            assertThat(client.add(BEGIN, Map.of("db", "nowhere")).failure())
                    .startsWith(Status.DATABASE_NOT_FOUND.code());
            client.add(RESET).success();
            assertThat(client.add(ROUTE, Map.of(), List.of(), Map.of("db", "nowhere"))
                            .failure())
                    .isEqualTo(
                            Status.DATABASE_NOT_FOUND.code()
                                    + ": Unable to get a routing table for database 'nowhere' because this database does not exist");
            client.add(RESET).success();
            assertThat(client.add(ROUTE, Map.of(), List.of(), Map.of("db", graph.name()))
                            .success()
                            .entries())
                    .containsKey("rt");
            client.beginWith(graph.name(), "CREATE ()");
        }
    }

    @OnBothHosts
    void aListenerTellsClientsWhatItWasToldToAndKeepsThemFromTimingOut(TestGraph graph) throws IOException {
        try (TestGraph other = graph.server().newGraph();
                BoltListener listener = BoltListener.start(graph.server()
                        .listenerConfig()
                        .maxBackends(1)
                        .graph(graph.name())
                        .reportedVersion("2026.10.0")
                        .reportedEdition("enterprise")
                        .receiveTimeout(Duration.ofSeconds(1))
                        .build());
                RawClient client = new RawClient(listener.uri(), new BoltVersion(5, 4))) {
            assertThat(client.logIn(graph.server().owner()).entries())
                    .containsEntry("server", valueOf("Neo4j/2026.10.0"))
                    .containsEntry("hints", valueOf(Map.of("connection.recv_timeout_seconds", 1)));

            client.run("neo4j", "USE neo4j CALL dbms.components() YIELD versions, edition RETURN versions[0], edition")
                    .pullAll()
                    .success();
            assertThat(client.receive(RECORD).value()).isEqualTo(valueOf(List.of("2026.10.0", "enterprise")));
            client.success();

            int before = client.keepAlives();
            client.run("neo4j", "CALL apoc.util.sleep(1000)").pullAll().success();
            client.success();
            assertThat(client.keepAlives()).isGreaterThan(before);

            assertThat(client.run(other.name(), "USE neo4j RETURN 1").failure()).contains("USE cannot change");
        }
    }

    private static RawClient connect(TestGraph graph) throws IOException {
        return RawClient.loggedIn(graph.server().boltUri(), graph.server().owner());
    }
}
