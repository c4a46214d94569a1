package org.ontograph.tests.listener;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.neo4j.driver.Driver;
import org.neo4j.driver.Session;
import org.neo4j.driver.Transaction;
import org.ontograph.tests.harness.Drivers;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;

/** Sixty-four paced clients, for {@code -Dontograph.load.seconds}. */
@Tag("long")
class MixedLoadTest {
    private static final Duration LENGTH = Duration.ofSeconds(Long.getLong("ontograph.load.seconds", 900));
    private static final long MEAN_PAUSE_MILLIS = Long.getLong("ontograph.load.pauseMillis", 400);
    private static final int CLIENTS = 64;
    private static final int PEOPLE = 2000;
    private static final int SAMPLES = 27;

    private final AtomicLong operations = new AtomicLong();
    private final AtomicLong increments = new AtomicLong();
    private final Queue<RuntimeException> errors = new ConcurrentLinkedQueue<>();

    @OnBothHosts
    @Timeout(value = 1, unit = TimeUnit.DAYS)
    void endsWithoutErrorsOrGrowth(TestGraph graph) throws Exception {
        graph.run("CREATE CONSTRAINT FOR (p:Person) REQUIRE p.id IS UNIQUE");
        graph.run("UNWIND range(0, $n - 1) AS id CREATE (:Person {id: id, visits: 0})", Map.of("n", PEOPLE));
        graph.run(
                "MATCH (a:Person) UNWIND [1, 7, 49] AS step MATCH (b:Person {id: (a.id + step) % $n}) CREATE (a)-[:KNOWS]->(b)",
                Map.of("n", PEOPLE));
        List<Footprint> samples = new ArrayList<>();
        try (ListenerProcess listener = new ListenerProcess(graph.server())) {
            Instant end = Instant.now().plus(LENGTH);
            List<Thread> clients = IntStream.range(0, CLIENTS)
                    .mapToObj(seed -> new Thread(() -> work(listener.uri(), graph, new Random(seed), end)))
                    .toList();
            clients.forEach(Thread::start);
            while (samples.size() < SAMPLES) {
                Thread.sleep(LENGTH.toMillis() / (SAMPLES + 1));
                samples.add(Footprint.of(listener, graph.server()));
                System.out.printf(
                        "%s: %d operations, %d errors, %d connections, %s%n",
                        graph.server().host().id(),
                        operations.get(),
                        errors.size(),
                        listener.metric("ontograph_connections"),
                        samples.get(samples.size() - 1));
            }
            for (Thread client : clients) {
                client.join();
            }
        }
        assertThat(errors).isEmpty();
        assertThat(graph.run("MATCH (p:Person) RETURN sum(p.visits)")
                        .get(0)
                        .get(0)
                        .asLong())
                .isEqualTo(increments.get());
        assertFlat("The listener", samples, Footprint::listenerMegabytes);
        assertFlat("The largest backend", samples, Footprint::largestBackendMegabytes);
    }

    /** Each client has a driver to itself, and so a connection. */
    private void work(URI listener, TestGraph graph, Random random, Instant end) {
        try (Driver driver = Drivers.open(listener, graph.server().owner())) {
            while (Instant.now().isBefore(end)) {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(random.nextLong(2 * MEAN_PAUSE_MILLIS + 1)));
                try (Session session = Drivers.session(driver, graph)) {
                    operate(session, random);
                    operations.incrementAndGet();
                } catch (RuntimeException e) {
                    errors.add(e);
                }
            }
        }
    }

    private void operate(Session session, Random random) {
        Map<String, Object> id = Map.of("id", random.nextInt(PEOPLE));
        switch (random.nextInt(10)) {
            case 0, 1, 2 ->
                session.run("MATCH (p:Person {id: $id}) RETURN p", id).single();
            case 3 ->
                session.run("MATCH (p:Person {id: " + id.get("id") + "}) RETURN p.visits AS v"
                                + random.nextInt(1_000_000))
                        .single();
            case 4, 5 ->
                session.executeRead(transaction -> transaction
                        .run("MATCH (:Person {id: $id})-[:KNOWS*1..3]->(f) RETURN count(DISTINCT f)", id)
                        .single());
            case 6 ->
                session.run("MATCH (p:Person) WHERE p.id >= $id RETURN p.id, p.visits", id)
                        .list();
            case 7 -> {
                try (Transaction undone = session.beginTransaction()) {
                    undone.run("MATCH (p:Person {id: $id}) CREATE (p)-[:WROTE]->(:Note)", id)
                            .consume();
                    undone.rollback();
                }
            }
            default -> {
                session.run("MERGE (p:Person {id: $id}) SET p.visits = p.visits + 1", id)
                        .consume();
                increments.incrementAndGet();
            }
        }
    }

    /** The first third of the run is for compilers and caches to fill. Medians, since a collection moves a sample. */
    private static void assertFlat(String process, List<Footprint> samples, ToLongFunction<Footprint> megabytes) {
        long middle = median(samples.subList(SAMPLES / 3, 2 * SAMPLES / 3), megabytes);
        long last = median(samples.subList(2 * SAMPLES / 3, SAMPLES), megabytes);
        System.out.printf("%s: %d MB in the middle third, %d MB in the last%n", process, middle, last);
        assertThat(last).as(process).isPositive().isLessThanOrEqualTo(middle + 1 + middle / 20);
    }

    private static long median(List<Footprint> samples, ToLongFunction<Footprint> megabytes) {
        return samples.stream().mapToLong(megabytes).sorted().toArray()[samples.size() / 2];
    }
}
