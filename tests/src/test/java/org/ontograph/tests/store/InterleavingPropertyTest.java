package org.ontograph.tests.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Future;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.neo4j.driver.Config;
import org.neo4j.driver.Driver;
import org.neo4j.driver.GraphDatabase;
import org.neo4j.driver.Logging;
import org.neo4j.driver.Session;
import org.neo4j.driver.exceptions.TransientException;
import org.ontograph.tests.harness.Eventually;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.store.Contest.Outcome;

/**
 * Of two generated statements that write, one is held open and the other runs behind it. The outcome is that of running
 * them one after the other, or Neo4j's. {@code ontograph.seed} and {@code ontograph.pairs} choose other and more pairs.
 */
class InterleavingPropertyTest {
    private static final long SEED = Long.getLong("ontograph.seed", 1);
    private static final int PAIRS = Integer.getInteger("ontograph.pairs", 30);

    @OnBothHosts
    void statementsThatLockOneNodeTakeTurnsFromThereOn(TestGraph graph) {
        Contest ours = contest(graph);
        check(ours, true, (first, second) -> Optional.of(ours.selectingEarly(first, second)));
    }

    /** Needs the Bolt URI of an empty Neo4j without authentication. Half of these pairs start at different nodes. */
    @OnBothHosts
    @Tag("long")
    @EnabledIfSystemProperty(named = "ontograph.neo4j", matches = ".+")
    void whatIsNotSerialIsNeo4js(TestGraph graph) {
        try (Driver driver = GraphDatabase.driver(
                        System.getProperty("ontograph.neo4j"),
                        Config.builder().withLogging(Logging.none()).build());
                Session watcher = driver.session()) {
            assertThat(watcher.run("MATCH (n) RETURN n LIMIT 1").list())
                    .as("the nodes of a Neo4j that this test fills and empties")
                    .isEmpty();
            watcher.run(Rival.CONSTRAINT).consume();
            Contest neo4j = new Contest(driver::session, running -> awaitBlocked(watcher, running));
            try {
                check(contest(graph), false, (first, second) -> reference(neo4j, first, second));
            } finally {
                watcher.run("MATCH (n) DETACH DELETE n").consume();
                watcher.run("DROP CONSTRAINT items").consume();
            }
        }
    }

    /** Neo4j does not show every wait. */
    private static void awaitBlocked(Session watcher, Future<?> running) {
        String blocked = "SHOW TRANSACTIONS YIELD status, elapsedTime AS elapsed"
                + " WHERE status STARTS WITH 'Blocked' OR elapsed.seconds >= 3";
        Eventually.holds(
                "the statement waits for a lock or ends",
                () -> running.isDone() || !watcher.run(blocked).list().isEmpty());
    }

    /** Empty where Neo4j may read what is out of date, or deadlocks over the locks that it takes when it commits. */
    private static Optional<Outcome> reference(Contest neo4j, Rival first, Rival second) {
        try {
            return second.rereadsTheOtherNode() ? Optional.empty() : Optional.of(neo4j.interleaved(first, second));
        } catch (TransientException | CompletionException e) {
            assertThat(e).hasMessageContaining("ForsetiClient");
            return Optional.empty();
        }
    }

    private static Contest contest(TestGraph graph) {
        graph.run(Rival.CONSTRAINT);
        return new Contest(graph::session, running -> Writers.waits(graph, running));
    }

    private static void check(Contest ours, boolean alwaysOneNode, BiFunction<Rival, Rival, Optional<Outcome>> neo4j) {
        SplittableRandom random = new SplittableRandom(SEED);
        List<String> faults = new ArrayList<>();
        for (int pair = 0; pair < PAIRS; pair++) {
            int key = 1 + random.nextInt(Rival.KEYS);
            int otherKey = alwaysOneNode || random.nextBoolean() ? key : 1 + random.nextInt(Rival.KEYS);
            Rival first = Rival.generate(random, key, 10);
            Rival second = Rival.generate(random, otherKey, 200);
            Outcome outcome = ours.interleaved(first, second);
            if (outcome.equals(ours.inOrder(first, second)) || outcome.equals(ours.inReverse(first, second))) {
                continue;
            }
            neo4j.apply(first, second)
                    .filter(expected -> !expected.equals(outcome))
                    .ifPresent(expected -> faults.add("%nopen:   %s%nbehind: %s%ngot:    %s%nNeo4j:  %s%n"
                            .formatted(first.statement(), second.statement(), outcome, expected)));
        }
        assertThat(faults).as("seed %d", SEED).isEmpty();
    }
}
