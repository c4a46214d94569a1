package org.ontograph.tests.generated;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.neo4j.driver.Session;
import org.neo4j.driver.summary.ProfiledPlan;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestRole;
import org.ontograph.tests.harness.TestServer;
import org.ontograph.tests.mapped.MappedSchema;

/** A mapped graph and its stored copy give the same answers, whatever runs them, with and without policies. */
class MappedPropertyTest {
    private static final long SEED = Long.getLong("ontograph.seed", 1);
    private static final int QUERIES = Integer.getInteger("ontograph.queries", 60);

    private static final String POLICIES =
            """
            ALTER TABLE a ENABLE ROW LEVEL SECURITY; CREATE POLICY few ON a USING (id % 4 <> 1);
            ALTER TABLE ab ENABLE ROW LEVEL SECURITY; CREATE POLICY few ON ab USING (b IS NOT FALSE)""";

    private final List<String> differences = new ArrayList<>();
    private int withRows;
    private int pushed;

    @OnBothHosts
    void everyModeAgreesWithTheCopy(TestServer server) {
        try (MappedSchema schema =
                new MappedSchema(server, new RandomTables(new Dice(SEED), RandomGraph.SMALL).script())) {
            Map<Mode, TestRole> roles = new EnumMap<>(Mode.class);
            for (Mode mode : Mode.values()) {
                TestRole role = mode.roleOn(schema.graph());
                schema.script("GRANT USAGE ON SCHEMA @ TO ?; GRANT SELECT ON ALL TABLES IN SCHEMA @ TO ?"
                        .replace("?", role.name()));
                roles.put(mode, role);
            }
            server.superuser()
                    .sql("GRANT CREATE ON DATABASE " + server.database() + " TO "
                            + roles.get(Mode.JAVA).name());
            schema.script("SELECT og_map_pack('@')");
            compare(schema, roles, SEED, QUERIES);
            schema.script(POLICIES);
            compare(schema, roles, SEED + 1, QUERIES / 2);
        }
        assertThat(differences)
                .as("queries whose differences are printed above")
                .isEmpty();
        assertThat(List.of(withRows, pushed))
                .as("queries with rows, and with SQL")
                .allMatch(count -> count > QUERIES * 3 / 5);
    }

    private void compare(MappedSchema schema, Map<Mode, TestRole> roles, long seed, int count) {
        TestRole copier = roles.get(Mode.JAVA);
        String copy = schema.copyAs(copier);
        new RandomGraph(seed, RandomGraph.SMALL, List.of())
                .queries()
                .filter(query -> !query.has(Query.Trait.WRITES))
                .limit(count)
                .forEach(query -> {
                    Answer expected = answer(query, copier, copy);
                    withRows += expected.rows().isEmpty() ? 0 : 1;
                    roles.forEach((mode, role) -> {
                        Answer answer = answer(query, role, schema.name());
                        pushed += mode == Mode.SQL
                                        && answer.summary() != null
                                        && isPushed(answer.summary().profile())
                                ? 1
                                : 0;
                        answer.differenceFrom(expected).ifPresent(difference -> {
                            System.out.println("DIFFERS in mode " + mode + ": " + query + "\n  " + difference);
                            differences.add(query.text());
                        });
                    });
                });
    }

    private static Answer answer(Query query, TestRole role, String graph) {
        try (Session session = role.session(graph)) {
            return Answer.of(query, "PROFILE ", session);
        }
    }

    private static boolean isPushed(ProfiledPlan step) {
        return step.operatorType().equals("Pushed") || step.children().stream().anyMatch(MappedPropertyTest::isPushed);
    }
}
