package org.ontograph.tests.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.neo4j.driver.summary.ResultSummary;

/** Counts the statements that the check against the graph finds fault with, although Neo4j answers them. */
final class MismatchNotes {
    private final List<String> noted = new ArrayList<>();
    private int statements;

    synchronized void count(ResultSummary summary) {
        statements++;
        summary.notifications().stream()
                .filter(notification -> notification.code().endsWith("GraphMismatchWarning"))
                .findFirst()
                .ifPresent(note -> noted.add(summary.query().text() + "\n    " + note.description()));
    }

    synchronized void assertAtMostOnePercent(String host) {
        System.out.printf("%s: %d of %d recorded statements get a note%n", host, noted.size(), statements);
        assertThat(noted).as("Notes on %s", host).hasSizeLessThanOrEqualTo(statements / 100);
    }
}
