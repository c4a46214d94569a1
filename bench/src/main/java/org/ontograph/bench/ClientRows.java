package org.ontograph.bench;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.neo4j.driver.Driver;
import org.neo4j.driver.Session;
import org.ontograph.bench.server.Answer;
import org.ontograph.bench.server.Side;

/** The rows that need more than one connection. */
final class ClientRows {
    private static final int CLIENTS = 16;
    private static final int QUERIES_PER_CLIENT = 50;
    private static final int READS_BESIDE_WRITES = 100;

    private static final ExecutorService THREADS = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work);
        thread.setDaemon(true);
        return thread;
    });

    private ClientRows() {}

    static List<Workload> of(int people) {
        Read lookup = new Read("", ReadRows.LOOKUP, ReadRows.person(people));
        Read twoHops = new Read("", ReadRows.TWO_HOPS, ReadRows.person(people));
        return List.of(new FirstQuery(lookup), new ManyClients(lookup, twoHops), new BesideWrites(twoHops, people));
    }

    /** Runs a read many times on one session, and sums up the answers. */
    private static long digest(Session session, IntFunction<Read> reads, int firstRound, int count) {
        return IntStream.range(firstRound, firstRound + count)
                .mapToLong(round -> Answer.of(session.run(
                                reads.apply(round).query(round),
                                reads.apply(round).parameters(round)))
                        .hashCode())
                .sum();
    }

    /** Logging in is not timed, since the reference asks for no password. */
    private static final class FirstQuery implements Workload {
        private final Read read;
        private final Map<Side, Driver> drivers = new HashMap<>();

        FirstQuery(Read read) {
            this.read = read;
        }

        @Override
        public String name() {
            return "First query on a new connection";
        }

        @Override
        public void prepare(Side side, int round) {
            finish(side);
            drivers.computeIfAbsent(side, Side::newDriver).verifyConnectivity();
        }

        @Override
        public Answer run(Side side, int round) {
            try (Session session = side.newSession(requireNonNull(drivers.get(side)))) {
                return Answer.of(digest(session, any -> read, round, 1));
            }
        }

        @Override
        public void finish(Side side) {
            Optional.ofNullable(drivers.remove(side)).ifPresent(Driver::close);
        }
    }

    private record ManyClients(Read lookup, Read twoHops) implements Workload {
        @Override
        public String name() {
            return CLIENTS + " clients, " + QUERIES_PER_CLIENT + " reads each";
        }

        @Override
        public Answer run(Side side, int round) {
            List<CompletableFuture<Long>> clients = IntStream.range(0, CLIENTS)
                    .mapToObj(client -> CompletableFuture.supplyAsync(
                            () -> {
                                try (Session session = side.newSession()) {
                                    int first = (round * CLIENTS + client) * QUERIES_PER_CLIENT;
                                    return digest(
                                            session, at -> at % 2 == 0 ? lookup : twoHops, first, QUERIES_PER_CLIENT);
                                }
                            },
                            THREADS))
                    .toList();
            return Answer.of(clients.stream().mapToLong(CompletableFuture::join).toArray());
        }
    }

    /** The writer changes what the reads do not ask for, so that their answers can be compared. */
    private record BesideWrites(Read read, int people) implements Workload {
        @Override
        public String name() {
            return READS_BESIDE_WRITES + " reads while writes go on";
        }

        @Override
        public Answer run(Side side, int round) {
            AtomicBoolean reading = new AtomicBoolean(true);
            CompletableFuture<Void> writer = CompletableFuture.runAsync(() -> write(side, round, reading), THREADS);
            try (Session session = side.newSession()) {
                return Answer.of(digest(session, any -> read, round * READS_BESIDE_WRITES, READS_BESIDE_WRITES));
            } finally {
                reading.set(false);
                writer.join();
            }
        }

        @Override
        public void finish(Side side) {
            side.run("MATCH (a:Person)-[v:VISITED]->() REMOVE a.seen DELETE v");
        }

        /** At most 500 writes a second, so that a faster side is not given more of them. */
        private void write(Side side, int round, AtomicBoolean reading) {
            Random random = Read.random(round);
            try (Session session = side.newSession()) {
                for (long due = System.nanoTime(); reading.get(); due += 2_000_000) {
                    LockSupport.parkNanos(due - System.nanoTime());
                    session.run(
                                    "MATCH (a:Person {id: $a}), (b:Person {id: $b}) SET a.seen = $b CREATE (a)-[:VISITED]->(b)",
                                    Map.of("a", random.nextInt(people), "b", random.nextInt(people)))
                            .consume();
                }
            }
        }
    }
}
