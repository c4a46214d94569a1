package org.ontograph.tests.listener;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ontograph.tests.harness.Drivers.codeOf;

import java.net.URI;
import java.time.Duration;
import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.neo4j.driver.AccessMode;
import org.neo4j.driver.Driver;
import org.neo4j.driver.NotificationClassification;
import org.neo4j.driver.NotificationSeverity;
import org.neo4j.driver.Record;
import org.neo4j.driver.Result;
import org.neo4j.driver.Session;
import org.neo4j.driver.SessionConfig;
import org.neo4j.driver.Transaction;
import org.neo4j.driver.TransactionConfig;
import org.neo4j.driver.Values;
import org.neo4j.driver.summary.GqlStatusObject;
import org.neo4j.driver.summary.QueryType;
import org.neo4j.driver.summary.ResultSummary;
import org.neo4j.driver.types.Path;
import org.ontograph.cypher.error.Status;
import org.ontograph.tests.harness.Drivers;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestServer;

class DriverTest {
    @OnBothHosts
    void everyKindOfParameterComesBack(TestGraph graph) {
        ZonedDateTime repeatedHour = ZonedDateTime.parse("2021-10-31T02:30:00.000000001+02:00[Europe/Berlin]")
                .withLaterOffsetAtOverlap();
        org.neo4j.driver.Value all = Values.value(Arrays.asList(
                null,
                true,
                Long.MIN_VALUE,
                -0.0,
                "\0라🎬".repeat(20_000),
                new byte[] {0, -1},
                List.of(1.5, 2.5),
                Map.of("k", List.of()),
                repeatedHour,
                repeatedHour.toOffsetDateTime(),
                repeatedHour.toLocalDateTime(),
                repeatedHour.toLocalDate(),
                repeatedHour.toLocalTime(),
                repeatedHour.toOffsetDateTime().toOffsetTime(),
                Values.isoDuration(-1, 2, -3, 4),
                Values.point(4326, 1, 2),
                Values.point(9157, 1, 2, 3)));
        assertThat(graph.run("RETURN $all", Map.of("all", all)).get(0).get(0)).isEqualTo(all);
    }

    @OnBothHosts
    void aPathKeepsItsDirectionsAndRepeats(TestGraph graph) {
        Record row = graph.run("CREATE p = (a:A {n: 1})-[r:OUT {w: 2}]->(b:B)<-[:BACK]-(a) RETURN p, a, r, b")
                .get(0);
        Path path = row.get("p").asPath();
        assertThat(path.nodes())
                .containsExactly(
                        row.get("a").asNode(),
                        row.get("b").asNode(),
                        row.get("a").asNode());
        assertThat(path.relationships())
                .extracting(each -> each.type() + " " + each.startNodeElementId())
                .containsExactly(
                        "OUT " + path.start().elementId(),
                        "BACK " + path.start().elementId());
        assertThat(row.get("r").asRelationship().asMap()).isEqualTo(Map.of("w", 2L));
    }

    @OnBothHosts
    void aSummaryHasTypeCountersDatabaseAndBookmark(TestGraph graph) {
        URI routed = URI.create(graph.server().boltUri().toString().replace("bolt:", "neo4j:"));
        try (Driver driver = Drivers.open(routed, graph.server().owner());
                Session session = Drivers.session(driver, graph)) {
            Set<Object> bookmarks = new HashSet<>();
            for (int run = 0; run < 3; run++) {
                ResultSummary summary = session.run("CREATE (:A {x: 1})").consume();
                assertThat(summary.queryType()).isEqualTo(QueryType.WRITE_ONLY);
                assertThat(summary.counters().nodesCreated()).isOne();
                assertThat(summary.database().name()).isEqualTo(graph.name());
                bookmarks.add(session.lastBookmarks());
            }
            assertThat(bookmarks).hasSize(3);
            assertThat(session.run("EXPLAIN CREATE (n) RETURN n").consume().hasPlan())
                    .isTrue();
            assertThat(session.run("MATCH (n) RETURN n").list()).hasSize(3);
        }
    }

    @OnBothHosts
    void notificationsCanBeFiltered(TestGraph graph) {
        assertThat(statuses(graph, SessionConfig.builder())).containsExactly("02000", "01N50");
        assertThat(statuses(graph, SessionConfig.builder().withMinimumNotificationSeverity(NotificationSeverity.OFF)))
                .containsExactly("02000");
        assertThat(statuses(
                        graph,
                        SessionConfig.builder()
                                .withDisabledNotificationClassifications(
                                        Set.of(NotificationClassification.UNRECOGNIZED))))
                .containsExactly("02000");
    }

    @OnBothHosts
    void aTransactionIsUnseenUntilCommittedAndMayHaveSeveralResultsOpen(TestGraph graph) {
        try (Session session = graph.session();
                Transaction transaction = session.beginTransaction()) {
            Result many = transaction.run("UNWIND range(1, 60000) AS i RETURN i");
            transaction.run("CREATE (:Pending)").consume();
            assertThat(graph.run("MATCH (n) RETURN n")).isEmpty();
            assertThat(many.list(row -> row.get(0).asInt()))
                    .isEqualTo(IntStream.rangeClosed(1, 60_000).boxed().toList());
            transaction.commit();
        }
        assertThat(graph.run("MATCH (n) RETURN n")).hasSize(1);
    }

    @OnBothHosts
    void aStatementThatWasSmallMayTurnOutLargeOrFail(TestGraph graph) {
        String read = "UNWIND range(1, $count) AS i RETURN i";
        String write = "UNWIND $divisors AS d CREATE (n:N) WITH n, d SET n.x = 1 / d";
        for (int run = 0; run < 5; run++) {
            graph.run(read, Map.of("count", 1));
            graph.run(write, Map.of("divisors", List.of(1)));
        }
        assertThat(graph.run(read, Map.of("count", 50_000))).hasSize(50_000);
        assertThat(codeOf(() -> graph.run(write, Map.of("divisors", List.of(1, 0)))))
                .isEqualTo(Status.ARITHMETIC_ERROR.code());
        assertThat(graph.run("MATCH (n) RETURN n")).hasSize(5);
    }

    @OnBothHosts
    void anAutoCommitReadSeesOneSnapshotHoweverSlowlyItIsRead(TestGraph graph) {
        graph.run("UNWIND range(1, 2500) AS i CREATE (:N {i: i})-[:R]->(:M {v: 0})");
        try (Session session = graph.session()) {
            Result rows = session.run(
                    "MATCH (n:N) CALL (n) { MATCH (n)-->(m) RETURN m } RETURN m.v, $pad",
                    Map.of("pad", "x".repeat(1000)));
            rows.next();
            graph.run("MATCH (m:M) SET m.v = 1");
            assertThat(rows.list(row -> row.get(0).asInt())).hasSize(2499).containsOnly(0);
        }
    }

    @OnBothHosts
    void discardingRowsKeepsAllWrites(TestGraph graph) {
        try (Session session = graph.session()) {
            session.run("UNWIND range(1, 2000) AS i CREATE (n:N) RETURN $pad", Map.of("pad", "x".repeat(1000)))
                    .consume();
        }
        assertThat(graph.run("MATCH (n) RETURN count(n)").get(0).get(0).asInt()).isEqualTo(2000);
    }

    @OnBothHosts
    void innerTransactionsStayCommittedWhenALaterOneFails(TestGraph graph) {
        String batches = "UNWIND $divisors AS d CALL (d) { CREATE (:N {x: 1 / d}) } IN TRANSACTIONS OF 1 ROW";
        graph.run(batches, Map.of("divisors", List.of()));
        assertThat(codeOf(() -> graph.run(batches, Map.of("divisors", List.of(1, 1, 0)))))
                .isEqualTo(Status.ARITHMETIC_ERROR.code());
        assertThat(graph.run("MATCH (n) RETURN n")).hasSize(2);
    }

    @OnBothHosts
    void readModeRefusesWrites(TestGraph graph) {
        try (Session session = graph.driver()
                .session(SessionConfig.builder()
                        .withDatabase(graph.name())
                        .withDefaultAccessMode(AccessMode.READ)
                        .build())) {
            assertThat(codeOf(() -> session.run("CREATE ()").consume())).isEqualTo(Status.ACCESS_MODE.code());
            assertThat(codeOf(() -> session.executeRead(
                            transaction -> transaction.run("CREATE ()").consume())))
                    .isEqualTo(Status.ACCESS_MODE.code());
        }
    }

    @OnBothHosts
    void aTimeoutEndsATransactionThatIsBusyOrIdle(TestGraph graph) {
        graph.run("CREATE ({by: 0})");
        try (Session session = graph.session()) {
            assertThat(codeOf(() -> session.run(Activity.ENDLESS, timeout(200)).consume()))
                    .isEqualTo(Status.TRANSACTION_TIMED_OUT.code());
            assertThat(codeOf(() -> {
                        Transaction idle = session.beginTransaction(timeout(500));
                        idle.run("MATCH (n) SET n.by = 1").consume();
                        graph.run("MATCH (n) SET n.by = n.by + 2");
                        idle.commit();
                    }))
                    .isEqualTo(Status.TRANSACTION_TIMED_OUT.code());
        }
        assertThat(graph.run("MATCH (n) WHERE n.by IN [1, 3] RETURN n")).isEmpty();
    }

    @OnBothHosts
    void anUnknownDatabaseIsNamedAsSuch(TestServer server) {
        assertThat(codeOf(() -> server.owner().run("no-such-graph", "RETURN 1")))
                .isEqualTo(Status.DATABASE_NOT_FOUND.code());
    }

    private static TransactionConfig timeout(long millis) {
        return TransactionConfig.builder()
                .withTimeout(Duration.ofMillis(millis))
                .build();
    }

    private static List<String> statuses(TestGraph graph, SessionConfig.Builder config) {
        try (Session session =
                graph.driver().session(config.withDatabase(graph.name()).build())) {
            return session.run("MATCH (n:Unknown) RETURN n").consume().gqlStatusObjects().stream()
                    .map(GqlStatusObject::gqlStatus)
                    .toList();
        }
    }
}
