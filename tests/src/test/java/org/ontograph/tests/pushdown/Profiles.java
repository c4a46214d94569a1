package org.ontograph.tests.pushdown;

import java.util.List;
import java.util.stream.Stream;
import org.neo4j.driver.Session;
import org.neo4j.driver.summary.Plan;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;

/** Reads what PROFILE tells. */
final class Profiles {
    private Profiles() {}

    /** Runs the query, and names the operators of its plan. */
    static List<String> operators(TestRole role, TestGraph graph, String query) {
        try (Session session = role.session(graph.name())) {
            return operators(session.run("PROFILE " + query).consume().profile())
                    .toList();
        }
    }

    private static Stream<String> operators(Plan plan) {
        return Stream.concat(
                Stream.of(plan.operatorType()), plan.children().stream().flatMap(Profiles::operators));
    }
}
