package org.ontograph.tests.store;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.neo4j.driver.QueryRunner;
import org.neo4j.driver.Record;
import org.neo4j.driver.Session;
import org.neo4j.driver.Transaction;
import org.neo4j.driver.Value;
import org.neo4j.driver.exceptions.ClientException;

/**
 * The ways in which two statements can meet on one database, each from the same graph.
 *
 * @param untilBlocked returns once a statement that has started waits for a lock, or has ended
 */
record Contest(Supplier<Session> sessions, Consumer<Future<?>> untilBlocked) {
    /** What the first and the second statement gave, and the graph afterwards. */
    record Outcome(List<String> first, List<String> second, List<String> graph) {}

    private static final List<String> REFUSED = List.of("refused");
    private static final String CONTENTS =
            """
            MATCH (n) RETURN [n:Flag, n:Item, properties(n)] AS entity
            UNION ALL MATCH (a)-[r]->(b) RETURN [a.k, type(r), b.k, properties(r)] AS entity""";

    /** The first is held open while the second runs as far as it can. */
    Outcome interleaved(Rival first, Rival second) {
        try (Session session = reset();
                Session other = sessions.get()) {
            List<String> firstRows;
            CompletableFuture<List<String>> behind;
            try (Transaction open = session.beginTransaction()) {
                firstRows = rows(open, first.statement(), Map.of());
                behind = CompletableFuture.supplyAsync(() -> rows(other, second.statement(), Map.of()));
                untilBlocked.accept(behind);
                if (!firstRows.equals(REFUSED)) {
                    open.commit();
                }
            }
            return new Outcome(firstRows, behind.join(), contents(session));
        }
    }

    Outcome inOrder(Rival first, Rival second) {
        try (Session session = reset()) {
            return new Outcome(
                    rows(session, first.statement(), Map.of()),
                    rows(session, second.statement(), Map.of()),
                    contents(session));
        }
    }

    Outcome inReverse(Rival first, Rival second) {
        Outcome reversed = inOrder(second, first);
        return new Outcome(reversed.second(), reversed.first(), reversed.graph());
    }

    /** Neo4j's way when both lock the same node: the second selects before the first, and does the rest after it. */
    Outcome selectingEarly(Rival first, Rival second) {
        try (Session session = reset()) {
            Value selected = session.run(second.selected()).single().get(0);
            return new Outcome(
                    rows(session, first.statement(), Map.of()),
                    rows(session, second.pinned(), Map.of("selected", selected)),
                    contents(session));
        }
    }

    private Session reset() {
        Session session = sessions.get();
        session.run("MATCH (n) DETACH DELETE n").consume();
        session.run(Rival.GRAPH).consume();
        return session;
    }

    private static List<String> contents(Session session) {
        return session.run(CONTENTS).stream()
                .map(row -> row.get(0)
                        .asList(part -> part.asObject() instanceof Map ? new TreeMap<>(part.asMap()) : part)
                        .toString())
                .sorted()
                .toList();
    }

    /** A statement may be refused for a key that is taken or an entity that is gone, and for nothing else. */
    private static List<String> rows(QueryRunner runner, String statement, Map<String, Object> parameters) {
        try {
            return texts(runner.run(statement, parameters).list());
        } catch (ClientException e) {
            if (e.code().matches(".*\\.(ConstraintValidationFailed|EntityNotFound|ArgumentError)")) {
                return REFUSED;
            }
            throw e;
        }
    }

    private static List<String> texts(List<Record> rows) {
        return rows.stream().map(row -> row.values().toString()).sorted().toList();
    }
}
