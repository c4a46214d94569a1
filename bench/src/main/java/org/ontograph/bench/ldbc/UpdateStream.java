package org.ontograph.bench.ldbc;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.neo4j.driver.Session;
import org.ontograph.bench.server.Side;

/** LDBC's updates, sent to each database by two clients at a fixed rate, so that a faster one is not given more. */
final class UpdateStream {
    private static final int CLIENTS = 2;

    /** How many of a hundred updates are of each of the eight kinds: mostly likes, memberships and comments. */
    private static final List<Integer> MIX = List.of(1, 15, 20, 2, 33, 8, 18, 3);

    private final List<Query> cycle = new ArrayList<>();
    private final List<List<Side>> databases;
    private final long nanosPerUpdate;

    /** The number of the first update that has not been sent. */
    private int next;

    /** @param databases for each, the sides that lead to it, which its clients use by turns */
    UpdateStream(List<Query> updates, List<List<Side>> databases, int perSecond) {
        updates.forEach(update -> cycle.addAll(Collections.nCopies(MIX.get(update.number() - 1), update)));
        Collections.shuffle(cycle, new Random(1));
        this.databases = databases;
        nanosPerUpdate = 1_000_000_000L / perSecond;
    }

    /** Does some work while updates run. On return, each database has had the same ones. */
    <T> T during(Supplier<T> work) {
        Burst burst = new Burst();
        List<CompletableFuture<Void>> clients = new ArrayList<>();
        for (List<Side> database : databases) {
            for (int client = 0; client < CLIENTS; client++) {
                int first = next + client;
                clients.add(CompletableFuture.runAsync(
                        () -> burst.send(database, first), task -> new Thread(task).start()));
            }
        }
        try {
            return work.get();
        } finally {
            next = burst.stop();
            clients.forEach(CompletableFuture::join);
        }
    }

    void during(Runnable work) {
        during(() -> {
            work.run();
            return work;
        });
    }

    private final class Burst {
        private final long started = System.nanoTime();
        private final int start = next;
        private int furthest = next;
        private int end = Integer.MAX_VALUE;

        void send(List<Side> database, int first) {
            for (int number = first; awaitTurn(number); number += CLIENTS) {
                Query update = cycle.get(number % cycle.size());
                int execution = number;
                try (Session session =
                        database.get(number / CLIENTS % database.size()).newSession()) {
                    session.executeWriteWithoutResult(transaction -> transaction
                            .run(update.text(), update.parameters().apply(execution))
                            .consume());
                }
            }
        }

        /** Lets the clients that are behind catch up, and no more. */
        synchronized int stop() {
            end = furthest;
            return end;
        }

        private boolean awaitTurn(int number) {
            LockSupport.parkNanos(started + (number - start) * nanosPerUpdate - System.nanoTime());
            synchronized (this) {
                furthest = Math.max(furthest, number + 1);
                return number < end;
            }
        }
    }
}
