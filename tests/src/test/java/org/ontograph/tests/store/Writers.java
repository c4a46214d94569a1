package org.ontograph.tests.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.neo4j.driver.Session;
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

    /** Starts a statement, and returns once it waits for a lock. */
    static CompletableFuture<?> blocked(TestGraph graph, String cypher) {
        CompletableFuture<?> running = CompletableFuture.supplyAsync(() -> graph.run(cypher));
        String waiting = "SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
                + " AND datname = current_database()";
        Eventually.holds("the statement waits for a lock", () -> {
            assertThat(running).as("waits for a lock: %s", cypher).isNotDone();
            return !graph.value(waiting).equals("0");
        });
        return running;
    }
}
