package org.ontograph.bench.ldbc;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.neo4j.driver.Session;
import org.neo4j.driver.Transaction;
import org.neo4j.driver.exceptions.Neo4jException;
import org.ontograph.bench.server.Ontograph;
import org.ontograph.bench.server.Side;

/** What a backend costs: the time until it is up to speed, and its memory. */
record ConnectionCosts(Ontograph ontograph, List<Side> hosts, Timer timer, Output output) {
    private static final Set<String> HEAVY = Set.of("IC3", "IC5", "IC9", "BI1", "BI2", "BI3");
    private static final int BACKENDS = 16;
    private static final int WARMING_EXECUTIONS = 40;
    private static final int WARM_EXECUTIONS = 7;

    /**
     * Each query gets a new connection, which finds the pool's backends, and then one of a new role, which needs a new
     * backend. All executions have the same parameters.
     */
    void printFirstQueries(String title, List<Query> queries) {
        output.table(title, List.of("Row", "Host", "Backend", "First, ms", "Second, ms", "Warm, ms", "Second / warm"));
        for (Query query : heavyOf(queries)) {
            for (Side host : hosts) {
                Time warm = Stream.generate(() -> timer.once(query, Contender.of(host)))
                        .skip(WARMING_EXECUTIONS)
                        .limit(WARM_EXECUTIONS)
                        .sorted(Comparator.comparingDouble(Time::millis))
                        .toList()
                        .get(WARM_EXECUTIONS / 2);
                printFirstQueries(query, host.again(), "pooled", warm);
                printFirstQueries(query, host.as(ontograph.newRole()), "new", warm);
            }
        }
    }

    private void printFirstQueries(Query query, Side newcomer, String backend, Time warm) {
        try (newcomer) {
            Time first = timer.once(query, Contender.of(newcomer));
            Time second = timer.once(query, Contender.of(newcomer));
            output.cells(List.of(
                    query.name(),
                    newcomer.name(),
                    backend,
                    first.figure(),
                    second.figure(),
                    warm.figure(),
                    second.over(warm)));
        }
    }

    /** Open transactions keep the backends apart. Mapped files and shared buffers are not private, and not counted. */
    void printMemory(String title, List<Query> queries) {
        output.table(title, List.of("Host", "Backends", "Their private memory, MB", "The listener's, MB"));
        for (Side host : hosts) {
            List<Session> sessions =
                    Stream.generate(host::newSession).limit(BACKENDS).toList();
            try {
                List<Transaction> transactions = new ArrayList<>();
                for (Session session : sessions) {
                    Transaction transaction = session.beginTransaction();
                    for (Query query : heavyOf(queries)) {
                        transaction
                                .run(query.text(), query.parameters().apply(transactions.size()))
                                .consume();
                    }
                    transactions.add(transaction);
                }
                List<Long> backends = ontograph.pidsOfBackendsInTransaction();
                output.cells(List.of(
                        host.name(),
                        String.valueOf(backends.size()),
                        megabytes(backends),
                        megabytes(List.of(ontograph.listenerPid(host)))));
            } catch (Neo4jException e) {
                output.cells(List.of(host.name(), "FAILED: " + e.getMessage(), "", ""));
                output.markUnsound();
            } finally {
                sessions.forEach(Session::close);
            }
        }
    }

    /** Where none of the heavy queries was picked, those that were. */
    private static List<Query> heavyOf(List<Query> queries) {
        List<Query> heavy =
                queries.stream().filter(query -> HEAVY.contains(query.name())).toList();
        return heavy.isEmpty() ? queries : heavy;
    }

    private static String megabytes(List<Long> pids) {
        return String.valueOf(
                pids.stream().mapToLong(ConnectionCosts::privateKilobytes).sum() / 1024);
    }

    private static long privateKilobytes(long pid) {
        try (Stream<String> status = Files.lines(Path.of("/proc", String.valueOf(pid), "status"))) {
            return status.filter(line -> line.startsWith("RssAnon:"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
