package org.ontograph.tests.generated;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.neo4j.driver.summary.ProfiledPlan;
import org.neo4j.driver.summary.ResultSummary;
import org.ontograph.cypher.ast.CypherVersion;
import org.ontograph.cypher.ast.Rules.Rule;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestServer;

/** No rule of the planner changes an answer, be it forced or forbidden. */
class PlannerPropertyTest {
    private static final long SEED = Long.getLong("ontograph.seed", 1);
    private static final int QUERIES = Integer.getInteger("ontograph.queries", 96);
    private static final List<Rule> RULES = List.of(Rule.values());

    /** The operators that the rules bring in. */
    private static final List<String> OPERATORS =
            List.of("HashJoin", "Union", "RangeSeek", "NodesIn", "SemiJoin", "AntiJoin");

    private final Set<String> ran = new HashSet<>();
    private final List<String> differences = new ArrayList<>();

    @OnBothHosts
    void everyChoiceOfRulesGivesTheSameAnswers(TestServer server) {
        RandomGraph graph = new RandomGraph(SEED, RandomGraph.SMALL, List.of());
        Dice dice = new Dice(SEED);
        int answered = 0;
        try (Subject plain = new Subject(graph, CypherVersion.CYPHER_5, server, false, List.of(Mode.JAVA));
                Subject indexed = new Subject(graph, CypherVersion.CYPHER_5, server, true, List.of(Mode.values()))) {
            for (int i = 0; i < QUERIES; i++) {
                Draft draft = new Draft(new Dice(dice.seed()), graph, CypherVersion.CYPHER_5);
                Query query = i % 4 == 3 ? Queries.write(draft) : RandomJoins.write(draft);
                Answer expected = plain.answer(query, options("forbid", RULES), Mode.JAVA);
                answered += expected.rows().isEmpty() ? 0 : 1;
                Rule rule = dice.pick(RULES);
                for (String prefix : List.of(
                        "PROFILE " + options("force", RULES),
                        options("force", List.of(rule)),
                        options("forbid", List.of(rule)))) {
                    compare(query, prefix, expected, indexed, Mode.MEMORY);
                    compare(query, prefix, expected, indexed, dice.percent(50) ? Mode.SQL : Mode.JAVA);
                }
            }
        }
        assertThat(differences).isEmpty();
        assertThat(ran).containsAll(OPERATORS);
        assertThat(answered).isGreaterThan(QUERIES / 2);
    }

    private void compare(Query query, String prefix, Answer expected, Subject subject, Mode mode) {
        Answer answer = subject.answer(query, prefix, mode);
        answer.differenceFrom(expected)
                .ifPresent(difference -> differences.add("\n" + prefix + query + "\n  " + mode + ": " + difference));
        ResultSummary summary = answer.summary();
        if (summary != null && summary.hasProfile()) {
            noteOperators(summary.profile());
        }
    }

    private void noteOperators(ProfiledPlan step) {
        if (step.records() > 0) {
            ran.add(step.operatorType());
        }
        step.children().forEach(this::noteOperators);
    }

    private static String options(String option, List<Rule> rules) {
        return rules.stream().map(rule -> option + "=" + rule).collect(Collectors.joining(" ", "CYPHER ", " "));
    }
}
