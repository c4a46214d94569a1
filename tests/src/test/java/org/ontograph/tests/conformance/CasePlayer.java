package org.ontograph.tests.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.neo4j.driver.QueryRunner;
import org.neo4j.driver.Record;
import org.neo4j.driver.Result;
import org.neo4j.driver.Session;
import org.neo4j.driver.Transaction;
import org.neo4j.driver.exceptions.Neo4jException;
import org.neo4j.driver.summary.ResultSummary;
import org.neo4j.driver.summary.SummaryCounters;
import org.ontograph.tests.harness.TestGraph;

/** Replays the cases of one file on one graph. */
final class CasePlayer {
    private final TestGraph graph;
    private final boolean onFixture;
    private final Consumer<ResultSummary> onAnswer;

    /** @param onAnswer is told of each statement that does not fail */
    CasePlayer(TestGraph graph, List<String> fixture, Consumer<ResultSummary> onAnswer) {
        this.graph = graph;
        this.onAnswer = onAnswer;
        this.onFixture = !fixture.isEmpty();
        fixture.forEach(graph::run);
    }

    /** On a fixture, a case is one transaction that is rolled back. Otherwise each step commits. */
    void play(CaseFile.Case recorded) {
        try (Session session = graph.session()) {
            if (onFixture) {
                try (Transaction transaction = session.beginTransaction()) {
                    check(recorded, transaction);
                }
            } else {
                try {
                    check(recorded, session);
                } finally {
                    wipe(session);
                }
            }
        }
    }

    private void check(CaseFile.Case recorded, QueryRunner runner) {
        for (CaseFile.Step step : recorded.steps()) {
            CaseFile.Answer answer;
            String message = "";
            try {
                answer = answer(step, runner.run(step.query(), step.parameters()));
            } catch (Neo4jException failure) {
                answer = new CaseFile.Answer(List.of(), List.of(), Map.of(), failure.code());
                message = "\n" + failure.getMessage();
            }
            assertThat(answer).as("%s%s", step.query(), message).isEqualTo(step.answer());
        }
    }

    private CaseFile.Answer answer(CaseFile.Step step, Result result) {
        Notation notation = new Notation(PythonText::of, step.sortsLists());
        List<String> columns = result.keys();
        List<String> rows = new ArrayList<>(
                result.list(row -> row.values().stream().map(notation::of).collect(Collectors.joining(" | "))));
        if (!step.ordered()) {
            rows.sort(Notation.BY_CODE_POINT);
        }
        ResultSummary summary = result.consume();
        onAnswer.accept(summary);
        return new CaseFile.Answer(columns, rows, counters(summary.counters()), "");
    }

    private static Map<String, Integer> counters(SummaryCounters counted) {
        Map<String, Integer> counters = new TreeMap<>();
        counters.put("nodes_created", counted.nodesCreated());
        counters.put("nodes_deleted", counted.nodesDeleted());
        counters.put("relationships_created", counted.relationshipsCreated());
        counters.put("relationships_deleted", counted.relationshipsDeleted());
        counters.put("properties_set", counted.propertiesSet());
        counters.put("labels_added", counted.labelsAdded());
        counters.put("labels_removed", counted.labelsRemoved());
        counters.put("indexes_added", counted.indexesAdded());
        counters.put("indexes_removed", counted.indexesRemoved());
        counters.put("constraints_added", counted.constraintsAdded());
        counters.put("constraints_removed", counted.constraintsRemoved());
        counters.values().removeIf(count -> count == 0);
        return counters;
    }

    private static void wipe(Session session) {
        drop(session, "CONSTRAINT", "SHOW CONSTRAINTS YIELD name");
        drop(session, "INDEX", "SHOW INDEXES YIELD name, type WHERE type <> 'LOOKUP'");
        session.run("MATCH (n) DETACH DELETE n").consume();
    }

    private static void drop(Session session, String kind, String listing) {
        for (Record row : session.run(listing).list()) {
            session.run("DROP " + kind + " $name", Map.of("name", row.get("name")))
                    .consume();
        }
    }
}
