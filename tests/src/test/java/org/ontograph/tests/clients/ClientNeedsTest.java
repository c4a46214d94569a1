package org.ontograph.tests.clients;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Assertions;
import org.neo4j.driver.AccessMode;
import org.neo4j.driver.Driver;
import org.neo4j.driver.QueryConfig;
import org.neo4j.driver.Record;
import org.neo4j.driver.RoutingControl;
import org.neo4j.driver.Session;
import org.neo4j.driver.SessionConfig;
import org.neo4j.driver.Transaction;
import org.neo4j.driver.TransactionConfig;
import org.neo4j.driver.Value;
import org.neo4j.driver.exceptions.Neo4jException;
import org.neo4j.driver.summary.QueryType;
import org.ontograph.bolt.BoltListener;
import org.ontograph.tests.harness.Drivers;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;

/** Texts, versions and codes that clients look for, beyond the rows of an answer. */
class ClientNeedsTest {
    @OnBothHosts
    void theServerNamesItselfAsANeo4jOfDigitsAndDots(TestGraph graph) {
        try (Session session = graph.session()) {
            assertThat(session.run("RETURN 1").consume().server().agent()).startsWith("Neo4j/");
        }
        Record kernel = graph.run("CALL dbms.components()").get(0);
        assertThat(kernel.get("name").asString()).isEqualTo("Neo4j Kernel");
        assertThat(kernel.get("versions").asList(Value::asString))
                .singleElement()
                .asString()
                .matches("5\\.26\\.\\d+");
        assertThat(kernel.get("edition").asString()).isEqualTo("community");
    }

    @OnBothHosts
    void whateverChangesAnythingIsTypedAsAWriteAndNothingElseIs(TestGraph graph) {
        Map<String, QueryType> types = new LinkedHashMap<>();
        types.put("MATCH (n) RETURN n", QueryType.READ_ONLY);
        types.put("SHOW INDEXES", QueryType.READ_ONLY);
        types.put("CALL db.labels()", QueryType.READ_ONLY);
        types.put("CREATE ()", QueryType.WRITE_ONLY);
        types.put("CREATE (n) RETURN n", QueryType.READ_WRITE);
        types.put("CALL apoc.merge.node(['A'], {id: 1})", QueryType.READ_WRITE);
        types.put("CREATE INDEX FOR (n:A) ON (n.id)", QueryType.WRITE_ONLY);
        try (Session session = graph.session()) {
            types.forEach((statement, type) -> {
                assertThat(session.run("EXPLAIN " + statement).consume().queryType())
                        .as(statement)
                        .isEqualTo(type);
                assertThat(session.run(statement).consume().queryType())
                        .as(statement)
                        .isEqualTo(type);
            });
            for (String statement : List.of("SHOW DATABASES", "CALL dbms.components()")) {
                assertThat(session.run("EXPLAIN " + statement).consume().queryType())
                        .as(statement)
                        .isIn(QueryType.READ_ONLY, QueryType.SCHEMA_WRITE);
            }
        }
    }

    @OnBothHosts
    void explainNeedsNoParameters(TestGraph graph) {
        assertThat(graph.run("EXPLAIN MATCH (n {id: $id}) RETURN n LIMIT $limit"))
                .isEmpty();
    }

    @OnBothHosts
    void innerTransactionsInAnExplicitOneSayThatTheyNeedAnImplicitOne(TestGraph graph) {
        try (Session session = graph.session()) {
            Neo4jException refusal = failureOf(() -> session.beginTransaction()
                    .run("UNWIND [1] AS i CALL (i) { CREATE () } IN TRANSACTIONS")
                    .consume());
            assertThat(refusal.code()).isEqualTo("Neo.DatabaseError.Transaction.TransactionStartFailed");
            assertThat(refusal).hasMessageContaining("in an implicit transaction");
        }
    }

    @OnBothHosts
    void badLuceneSyntaxNamesLucenesException(TestGraph graph) {
        graph.run("CREATE FULLTEXT INDEX words FOR (n:A) ON EACH [n.text]");
        Neo4jException refusal = failureOf(() -> graph.run("CALL db.index.fulltext.queryNodes('words', 'a AND (')"));
        assertThat(refusal.code()).isEqualTo("Neo.ClientError.Procedure.ProcedureCallFailed");
        assertThat(refusal).hasMessageContaining("org.apache.lucene.queryparser.classic.ParseException");
    }

    @OnBothHosts
    void aWriteInReadModeIsAnAccessModeError(TestGraph graph) {
        SessionConfig reading = SessionConfig.builder()
                .withDatabase(graph.name())
                .withDefaultAccessMode(AccessMode.READ)
                .build();
        try (Session session = graph.driver().session(reading)) {
            assertThat(failureOf(() -> session.run("CREATE ()").consume()).code())
                    .isEqualTo("Neo.ClientError.Statement.AccessMode");
        }
    }

    @OnBothHosts
    void aTimeoutIsBlamedOnTheClientsConfiguration(TestGraph graph) {
        TransactionConfig brief =
                TransactionConfig.builder().withTimeout(Duration.ofMillis(100)).build();
        String endless = "UNWIND range(1, 100000) AS a UNWIND range(1, 100000) AS b RETURN sum(a % b)";
        try (Session session = graph.session()) {
            assertThat(failureOf(() -> session.run(endless, brief).consume()).code())
                    .isEqualTo("Neo.ClientError.Transaction.TransactionTimedOutClientConfiguration");
        }
    }

    @OnBothHosts
    void anUnknownDatabaseIsNotFoundUntilItIsCreated(TestGraph graph) {
        TestRole owner = graph.server().owner();
        assertThat(failureOf(() -> owner.run("chunk-entity", "RETURN 1")).code())
                .isEqualTo("Neo.ClientError.Database.DatabaseNotFound");
        graph.run("CREATE DATABASE `chunk-entity` IF NOT EXISTS");
        assertThat(owner.run("chunk-entity", "RETURN 1")).hasSize(1);
        graph.run("DROP DATABASE `chunk-entity`");
    }

    @OnBothHosts
    void aRoutingDriverReachesAReaderAndAWriter(TestGraph graph) {
        TestRole owner = graph.server().owner();
        URI routed = URI.create(graph.server().boltUri().toString().replace("bolt:", "neo4j:"));
        QueryConfig.Builder config = QueryConfig.builder().withDatabase(graph.name());
        try (Driver driver = Drivers.open(routed, owner)) {
            driver.executableQuery("CREATE ()").withConfig(config.build()).execute();
            assertThat(driver.executableQuery("MATCH (n) RETURN n")
                            .withConfig(config.withRouting(RoutingControl.READ).build())
                            .execute()
                            .records())
                    .hasSize(1);
        }
    }

    @OnBothHosts
    void thirtyIndexesCanBeCreatedAtOnce(TestGraph graph) throws InterruptedException, ExecutionException {
        // Each statement that runs at once costs the PL/Java host a JVM, so the rest queue for these four.
        ExecutorService clients = Executors.newFixedThreadPool(4);
        try {
            List<Callable<List<Record>>> creations = IntStream.range(0, 30)
                    .<Callable<List<Record>>>mapToObj(
                            i -> () -> graph.run("CREATE INDEX index_" + i + " IF NOT EXISTS FOR "
                                    + (i % 2 == 0 ? "(e:Entity)" : "()-[e:RELATES_TO]-()") + " ON (e.key" + i + ")"))
                    .toList();
            for (Future<List<Record>> creation : clients.invokeAll(creations)) {
                creation.get();
            }
        } finally {
            clients.shutdown();
        }
        assertThat(graph.run("SHOW RANGE INDEXES")).hasSize(30);
    }

    private static Neo4jException failureOf(Runnable call) {
        return Assertions.assertThrows(Neo4jException.class, call::run);
    }

    @OnBothHosts
    void theDefaultGraphIsListedAsNeo4j(TestGraph graph) {
        try (BoltListener listener = BoltListener.start(
                        graph.server().listenerConfig().graph(graph.name()).build());
                Driver driver = Drivers.open(listener.uri(), graph.server().owner());
                Session system = driver.session(SessionConfig.forDatabase("system"))) {
            for (String statement : List.of(
                    "SHOW DATABASE neo4j YIELD currentStatus",
                    "SHOW DATABASES YIELD name, currentStatus WHERE name = 'neo4j' RETURN currentStatus")) {
                assertThat(system.run(statement).single().get(0).asString()).isEqualTo("online");
            }
        }
    }

    @OnBothHosts
    void usersAndRolesArePostgreSqls(TestGraph graph) {
        String user = graph.server().newRole().name();
        String crew = user + "_crew";
        String fleet = user + "_fleet";
        String empty = user + "_empty";
        graph.server()
                .superuser()
                .sql("CREATE ROLE %1$s ROLE %2$s; CREATE ROLE %3$s ROLE %1$s; CREATE ROLE %4$s"
                        .formatted(crew, user, fleet, empty));
        Function<String, List<List<Object>>> rows = statement -> graph.run(statement, Map.of("user", user)).stream()
                .map(row -> row.values().stream().map(Value::asObject).toList())
                .toList();

        assertThat(rows.apply(
                        "SHOW USERS YIELD user, roles, suspended WHERE user STARTS WITH $user + '_' OR user = $user"))
                .containsExactly(List.of(user, List.of(crew, fleet), false));
        assertThat(rows.apply("SHOW ROLES WHERE role STARTS WITH $user + '_'"))
                .containsExactly(List.of(crew), List.of(empty), List.of(fleet));
        assertThat(rows.apply("SHOW POPULATED ROLES WITH USERS WHERE role STARTS WITH $user + '_'"))
                .containsExactly(List.of(crew, user), List.of(fleet, user));
        assertThat(rows.apply("SHOW SETTING 'db.query.default_language' YIELD value"))
                .containsExactly(List.of("CYPHER_5"));
    }

    @OnBothHosts
    void aTransactionReadsAndReplacesItsMetadata(TestGraph graph) {
        String read = "CALL tx.getMetaData()";
        try (Session session = graph.session()) {
            try (Transaction transaction = session.beginTransaction(TransactionConfig.builder()
                    .withMetadata(Map.of("job", "tide"))
                    .build())) {
                assertThat(transaction.run(read).single().get(0).asMap()).isEqualTo(Map.of("job", "tide"));
                transaction.run("CALL tx.setMetaData({job: 'ebb'})").consume();
                assertThat(transaction.run(read).single().get(0).asMap()).isEqualTo(Map.of("job", "ebb"));
                transaction.commit();
            }
            assertThat(session.run(read).single().get(0).asMap()).isEmpty();
        }
    }

    @OnBothHosts
    void aMapAsAPropertyIsRefusedInNeo4jsWords(TestGraph graph) {
        assertThatThrownBy(() -> graph.run("CREATE ({settings: {}})"))
                .hasMessage("Property values can only be of primitive types or arrays thereof. Encountered: Map{}.");
    }

    @OnBothHosts
    void deprecationsHaveTheWordsThatSpringLooksFor(TestGraph graph) {
        try (Session session = graph.session()) {
            assertThat(session.run("MATCH (n) CALL { WITH n RETURN id(n) AS i } RETURN i")
                            .consume()
                            .gqlStatusObjects())
                    .extracting(status -> status.gqlStatus() + " " + status.statusDescription())
                    .contains(
                            "01N02 warn: feature deprecated without replacement. id is deprecated and will be removed without a replacement.",
                            "01N00 warn: feature deprecated. CALL subquery without a variable scope clause is deprecated. Use CALL (n) { ... }");
            assertThat(session.run("MATCH (n) CALL { WITH n RETURN 1 AS i } RETURN i")
                            .consume()
                            .notifications())
                    .extracting(notification -> notification.description())
                    .contains("CALL subquery without a variable scope clause is now deprecated. Use CALL (n) { ... }");
        }
    }
}
