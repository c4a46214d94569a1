package org.ontograph.tests.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.QueryRunner;
import org.neo4j.driver.Record;
import org.neo4j.driver.Result;
import org.neo4j.driver.Session;
import org.neo4j.driver.Transaction;
import org.neo4j.driver.exceptions.Neo4jException;

/** Plays scenarios, one after another, on one graph. */
final class TckPlayer {
    private static final Pattern PROCEDURE = Pattern.compile("there exists a procedure ([\\w.]+)(.*):");
    private static final Pattern NAMED_GRAPH = Pattern.compile("the (.+) graph");

    /**
     * The TCK expects these to be refused. Neo4j 5.26 runs them and finds no rows, and so do we: one uses a relationship twice in a pattern, and the other sorts by an expression that it builds from its items.
     */
    private static final Set<String> ACCEPTED_BY_NEO4J = Set.of("Match3 [29] #1", "ReturnOrderBy6 [5] #1");

    private final Session session;
    private final Path graphs;

    /** Null when a statement ran since it was read. */
    private @Nullable GraphState known;

    TckPlayer(Session session, Path graphs) {
        this.session = session;
        this.graphs = graphs;
    }

    void play(Scenario scenario) throws IOException {
        if (!GraphState.EMPTY.equals(known)) {
            change("MATCH (n) DETACH DELETE n");
            known = GraphState.EMPTY;
        }
        Play play = new Play(scenario.id());
        for (Scenario.Step step : scenario.steps()) {
            play.step(step);
        }
    }

    private void change(String statement) {
        known = null;
        session.run(statement).consume();
    }

    private GraphState state() {
        if (known == null) {
            known = GraphState.read(session);
        }
        return known;
    }

    /** One scenario under way. */
    private final class Play {
        private final String id;
        private final Map<String, Object> parameters = new HashMap<>();
        private Scenario.@Nullable Step procedure;
        private GraphState before = GraphState.EMPTY;
        private String query = "";
        private List<String> columns = List.of();
        private List<Record> rows = List.of();
        private @Nullable Neo4jException error;

        Play(String id) {
            this.id = id;
        }

        void step(Scenario.Step step) throws IOException {
            String sentence = step.sentence();
            switch (sentence) {
                case "an empty graph", "any graph" -> {}
                case "having executed:" -> change(step.text());
                case "parameters are:" ->
                    step.table().forEach(row -> parameters.put(row.get(0), TckValues.parameter(row.get(1))));
                case "executing query:", "executing control query:" -> execute(step.text());
                case "no side effects", "the side effects should be:" -> checkSideEffects(step.table());
                default -> {
                    Matcher graph = NAMED_GRAPH.matcher(sentence);
                    if (graph.matches()) {
                        change(Files.readString(graphs.resolve(graph.group(1)).resolve(graph.group(1) + ".cypher")));
                    } else if (PROCEDURE.matcher(sentence).matches()) {
                        procedure = step;
                    } else if (sentence.startsWith("the result should be")) {
                        checkResult(step);
                    } else {
                        checkError(sentence);
                    }
                }
            }
        }

        private void execute(String text) {
            query = text;
            before = state();
            known = null;
            try {
                if (procedure == null) {
                    fetch(session, text);
                } else {
                    executeWith(procedure, text);
                }
            } catch (Neo4jException failure) {
                error = failure;
            }
        }

        /** One transaction keeps the table and the query in one JVM. */
        private void executeWith(Scenario.Step declared, String text) {
            MatchResult declaration =
                    PROCEDURE.matcher(declared.sentence()).results().findFirst().orElseThrow();
            var table = declared.table().stream()
                    .skip(1)
                    .map(row -> row.stream().map(TckValues::parameter).toList())
                    .toList();
            try (Transaction transaction = session.beginTransaction()) {
                transaction.run("CALL tck.table($rows)", Map.of("rows", table)).consume();
                fetch(transaction, text.replace(declaration.group(1), TckProcedures.nameOf(declaration.group(2))));
                transaction.commit();
            }
        }

        private void fetch(QueryRunner runner, String text) {
            Result result = runner.run(text, parameters);
            columns = result.keys();
            rows = result.list();
        }

        private void checkResult(Scenario.Step step) {
            if (error != null) {
                throw new AssertionError(query + "\nfailed with " + error.code() + ": " + error.getMessage());
            }
            List<String> header =
                    step.table().isEmpty() ? columns : step.table().get(0);
            assertThat(columns).as(query).isEqualTo(header);
            Notation notation = TckValues.notation(step.sentence().contains("ignoring element order"));
            List<String> expected = step.table().stream()
                    .skip(1)
                    .map(row -> row.stream()
                            .map(cell -> TckValues.expected(cell, notation))
                            .collect(Collectors.joining(" | ")))
                    .toList();
            List<String> actual = rows.stream()
                    .map(row -> row.values().stream().map(notation::of).collect(Collectors.joining(" | ")))
                    .toList();
            if (step.sentence().contains(", in order")) {
                assertThat(actual).as(query).isEqualTo(expected);
            } else {
                assertThat(actual.stream().sorted().toList())
                        .as(query)
                        .isEqualTo(expected.stream().sorted().toList());
            }
        }

        private void checkError(String sentence) {
            if (ACCEPTED_BY_NEO4J.contains(id)) {
                assertThat(error).as(query).isNull();
                assertThat(rows).as(query).isEmpty();
            } else if (error == null) {
                throw new AssertionError(query + "\nsucceeded, but " + sentence);
            } else {
                TckErrors.check(sentence, error);
            }
            checkSideEffects(List.of());
        }

        private void checkSideEffects(List<List<String>> table) {
            Map<String, Long> expected = new TreeMap<>();
            table.forEach(row -> expected.put(row.get(0), Long.parseLong(row.get(1))));
            expected.values().removeIf(count -> count == 0);
            assertThat(state().changesSince(before))
                    .as("side effects of %s", query)
                    .isEqualTo(expected);
        }
    }
}
