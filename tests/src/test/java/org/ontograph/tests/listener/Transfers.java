package org.ontograph.tests.listener;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.neo4j.driver.Driver;
import org.neo4j.driver.Session;
import org.neo4j.driver.Transaction;
import org.neo4j.driver.exceptions.Neo4jException;
import org.neo4j.driver.exceptions.TransientException;
import org.ontograph.tests.harness.Drivers;
import org.ontograph.tests.harness.Eventually;
import org.ontograph.tests.harness.TestGraph;

/** Clients that move money between accounts until closed, and remember what they were told. */
final class Transfers implements AutoCloseable {
    static final String DEBIT = "MATCH (a:Account {id: $from}) SET a.balance = a.balance - 1";
    private static final String CREDIT =
            "MATCH (b:Account {id: $to}) SET b.balance = b.balance + 1 CREATE (:Transfer {id: $id, from: $from, to: $to})";
    private static final int ACCOUNTS = 8;
    private static final int CLIENTS = 2;

    private final TestGraph graph;
    private final Driver driver;
    private final AtomicLong ids = new AtomicLong();
    private final Set<Long> acknowledged = ConcurrentHashMap.newKeySet();
    private final Set<Long> toldToRetry = ConcurrentHashMap.newKeySet();
    private final List<Thread> clients;
    private volatile boolean stopping;

    Transfers(URI listener, TestGraph graph) {
        this.graph = graph;
        driver = Drivers.open(listener, graph.server().owner());
        Drivers.number(
                driver,
                graph,
                "UNWIND range(0, " + (ACCOUNTS - 1) + ") AS id CREATE (:Account {id: id, balance: 0}) RETURN count(*)");
        clients = IntStream.range(0, CLIENTS)
                .mapToObj(seed -> new Thread(() -> work(new Random(seed))))
                .toList();
        clients.forEach(Thread::start);
    }

    void awaitProgress() {
        int wanted = acknowledged.size() + 3 * CLIENTS;
        Eventually.holds("transfers succeed", () -> acknowledged.size() >= wanted);
    }

    /** Every acknowledged transfer is there, none that a driver would repeat is, and none is there in part. */
    void stopAndAudit() throws InterruptedException {
        stopping = true;
        for (Thread client : clients) {
            client.join();
        }
        try (Session session = Drivers.session(driver, graph)) {
            Map<Long, Long> expected = new HashMap<>();
            List<Long> stored = session.executeRead(transaction -> transaction
                    .run("MATCH (t:Transfer) RETURN t.id, t.from, t.to")
                    .list(row -> {
                        expected.merge(row.get(1).asLong(), -1L, Long::sum);
                        expected.merge(row.get(2).asLong(), 1L, Long::sum);
                        return row.get(0).asLong();
                    }));
            assertThat(new HashSet<>(stored))
                    .hasSameSizeAs(stored)
                    .matches(all -> all.containsAll(acknowledged), "has every acknowledged transfer")
                    .noneMatch(toldToRetry::contains);
            assertThat(session.run("MATCH (a:Account) RETURN a.id, a.balance").list())
                    .hasSize(ACCOUNTS)
                    .allSatisfy(row -> assertThat(row.get(1).asLong())
                            .isEqualTo(expected.getOrDefault(row.get(0).asLong(), 0L)));
        }
    }

    @Override
    public void close() {
        stopping = true;
        driver.close();
    }

    private void work(Random random) {
        while (!stopping) {
            long id = ids.incrementAndGet();
            int from = random.nextInt(ACCOUNTS - 1);
            try {
                transfer(
                        Map.of("id", id, "from", from, "to", random.nextInt(from + 1, ACCOUNTS)), random.nextBoolean());
                acknowledged.add(id);
            } catch (Neo4jException e) {
                if (e instanceof TransientException) {
                    toldToRetry.add(id);
                }
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(50));
            }
        }
    }

    private void transfer(Map<String, Object> transfer, boolean autoCommit) {
        try (Session session = Drivers.session(driver, graph)) {
            if (autoCommit) {
                session.run(DEBIT + " WITH a " + CREDIT, transfer).consume();
                return;
            }
            try (Transaction transaction = session.beginTransaction()) {
                transaction.run(DEBIT, transfer).consume();
                transaction.run(CREDIT, transfer).consume();
                transaction.commit();
            }
        }
    }
}
