package org.ontograph.tests.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.neo4j.driver.Record;
import org.neo4j.driver.Session;
import org.neo4j.driver.Transaction;
import org.ontograph.tests.harness.Eventually;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.Unchecked;

/** Clients that work on one graph at the same time. */
final class Writers {
    static final int COUNT = 16;

    private Writers() {}

    /** Starts all at once, each with its number and its own session, and fails if any does. */
    static void race(TestGraph graph, int count, ObjIntConsumer<Session> work) {
        ExecutorService threads = Executors.newFixedThreadPool(count);
        CyclicBarrier start = new CyclicBarrier(count);
        List<Callable<Boolean>> writers = IntStream.range(0, count)
                .<Callable<Boolean>>mapToObj(writer -> () -> {
                    try (Session session = graph.session()) {
                        start.await();
                        work.accept(session, writer);
                        return true;
                    }
                })
                .toList();
        try {
            Unchecked.get(() -> threads.invokeAll(writers)).forEach(done -> Unchecked.get(done::get));
        } finally {
            threads.shutdown();
        }
    }

    /** Runs the second statement while the first is uncommitted, and commits that once the second waits for it. */
    static CompletableFuture<List<Record>> after(TestGraph graph, String first, String second) {
        try (Session session = graph.session();
                Transaction transaction = session.beginTransaction()) {
            transaction.run(first).consume();
            CompletableFuture<List<Record>> waiting = blocked(graph, second);
            transaction.commit();
            return waiting;
        }
    }

    /** Runs the second statement to its end while the first is uncommitted, and fails if it has to wait. */
    static void beside(TestGraph graph, String first, String second) {
        try (Session session = graph.session();
                Transaction transaction = session.beginTransaction()) {
            transaction.run(first).consume();
            CompletableFuture<?> running = CompletableFuture.supplyAsync(() -> graph.run(second));
            assertThat(waits(graph, running)).as("waits for a lock: %s", second).isFalse();
            running.join();
            transaction.commit();
        }
    }

    static int number(TestGraph graph, String cypher) {
        return graph.run(cypher).get(0).get(0).asInt();
    }

    /** Starts a statement, and returns once it waits for a lock. */
    static CompletableFuture<List<Record>> blocked(TestGraph graph, String cypher) {
        CompletableFuture<List<Record>> running = CompletableFuture.supplyAsync(() -> graph.run(cypher));
        assertThat(waits(graph, running)).as("waits for a lock: %s", cypher).isTrue();
        return running;
    }

    /** Returns once a running statement waits for a lock, or has ended. */
    static boolean waits(TestGraph graph, Future<?> running) {
        String waiting = "SELECT count(*) FROM pg_locks WHERE NOT granted";
        Eventually.holds(
                "the statement waits for a lock or ends",
                () -> running.isDone() || !graph.value(waiting).equals("0"));
        return !running.isDone();
    }
}
