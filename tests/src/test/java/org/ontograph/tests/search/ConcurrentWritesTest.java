package org.ontograph.tests.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ontograph.tests.search.Searches.numbers;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.neo4j.driver.Session;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;

class ConcurrentWritesTest {
    private static final int WRITERS = 3;
    private static final List<String> WRITES = List.of(
            "CREATE (:Doc {n: $n, text: $word, v: [1, $n]})",
            "MATCH (d {n: $n}) SET d.text = $word, d.v = [$n, 2]",
            "MATCH (d {n: $n}) SET d:Doc",
            "MATCH (d {n: $n}) REMOVE d:Doc",
            "MATCH (d {n: $n}) DELETE d",
            "CALL db.index.fulltext.queryNodes('words', $word) YIELD node RETURN count(*)");

    @OnBothHosts
    void leavesIndexesThatMatchTheDataThoughOneIsBuiltMeanwhile(TestGraph graph)
            throws ExecutionException, InterruptedException {
        graph.run("CREATE FULLTEXT INDEX words FOR (d:Doc) ON EACH [d.text]");
        ExecutorService threads = Executors.newFixedThreadPool(WRITERS);
        try {
            List<Future<?>> writers = IntStream.range(0, WRITERS)
                    .<Future<?>>mapToObj(writer -> threads.submit(() -> write(graph, writer)))
                    .toList();
            graph.sql("SELECT pg_sleep(0.1), og_add_embedding(?, 'Doc', 'v', 2, source_prop => 'text')", graph.name());
            for (Future<?> writer : writers) {
                writer.get();
            }
        } finally {
            threads.shutdownNow();
        }

        assertThat(graph.sql("SELECT * FROM og_check_integrity(?)", graph.name()))
                .isEmpty();
        assertThat(numbers(graph.run("CALL db.index.fulltext.queryNodes('words', 'plum') YIELD node RETURN id(node)")))
                .containsExactlyInAnyOrderElementsOf(numbers(graph.run("MATCH (d:Doc {text: 'plum'}) RETURN id(d)")))
                .isNotEmpty();
    }

    /** Each writer has nodes of its own, so whatever they contend for belongs to the indexes. */
    private static void write(TestGraph graph, int writer) {
        Random random = new Random(writer);
        try (Session session = graph.session()) {
            for (int i = 0; i < 60; i++) {
                String write = WRITES.get(i < 10 ? 0 : random.nextInt(WRITES.size()));
                Map<String, Object> parameters = Map.of(
                        "n", WRITERS * random.nextInt(12) + writer, "word", random.nextBoolean() ? "plum" : "pear");
                session.executeWrite(
                        transaction -> transaction.run(write, parameters).consume());
            }
        }
    }
}
