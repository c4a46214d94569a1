package org.ontograph.tests.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.neo4j.driver.Session;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.OnPlJava;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;

class RowSecurityTest {
    @OnBothHosts
    void aPolicyHoldsInTraversalsCountsAndNames(TestGraph graph) {
        TestRole tenant = tenantOf(graph);
        // The owner goes first, so that whatever is cached was made with every row in sight.
        Map.of(
                        "MATCH (n) RETURN count(n)", List.of(3L, 2L),
                        "MATCH (n:Doc {k: 2}) RETURN count(n)", List.of(1L, 0L),
                        "MATCH ()-[r]->() RETURN count(r)", List.of(3L, 1L),
                        "MATCH ()-[r:VIA]->() RETURN count(*)", List.of(2L, 0L),
                        "MATCH (n:Doc {k: 1}) RETURN COUNT { (n)--() }", List.of(2L, 1L),
                        "MATCH (:Doc {k: 1})-[*2]->(n) RETURN count(n)", List.of(1L, 0L),
                        "MATCH (:Doc {k: 1})-[*]->(n) RETURN count(DISTINCT n)", List.of(2L, 1L),
                        "MATCH (n) RETURN sum(size(n.vector))", List.of(300L, 200L),
                        "CALL db.labels() YIELD label RETURN count(*)", List.of(2L, 1L),
                        "CALL db.propertyKeys() YIELD propertyKey RETURN count(*)", List.of(4L, 3L))
                .forEach((cypher, counts) -> assertThat(List.of(
                                graph.run(cypher).get(0).get(0).asLong(),
                                tenant.run(graph.name(), cypher).get(0).get(0).asLong()))
                        .as(cypher)
                        .isEqualTo(counts));
        assertThat(tenant.value("SELECT count(*) FROM " + graph.schema() + ".float_list"))
                .isEqualTo("2");
        assertThat(tenant.sql("SELECT * FROM " + graph.schema() + ".token")).isEmpty();
    }

    @OnBothHosts
    void aLookupUsesItsIndexAndFindsOnlyWhatThePolicyShows(TestGraph graph) {
        TestRole tenant = tenantOf(graph);
        graph.run("UNWIND range(10, 2000) AS k CREATE (:Doc {k: k, open: k % 2 = 0})");
        // This policy fails for any row that a scan would meet beside those that are looked up.
        String node = graph.table("node");
        graph.sql("CREATE POLICY fragile ON " + node
                + " AS RESTRICTIVE USING (1 / (500 - (properties ->> 'k')::int4) > -2)");

        assertThat(tenant.run(graph.name(), "UNWIND [1, 2, 10, 11, 1.0] AS k MATCH (n:Doc {k: k}) RETURN n.k"))
                .extracting(row -> row.get(0).asInt())
                .containsExactly(1, 10, 1);
        assertThatThrownBy(() -> tenant.run(graph.name(), "MATCH (n:Doc) RETURN count(n)"))
                .hasMessageContaining("zero");
        assertThat(tenant.value(
                        "SELECT cardinality(ontograph.look_up(?::name, 'node', '{Doc}', '{k}', '{[1], [2], [11]}'))",
                        graph.schema()))
                .isEqualTo("1");
    }

    @OnBothHosts
    void aPolicyThatBindsTheOwnerHidesNothingFromOthers(TestGraph graph) {
        TestRole tenant = tenantOf(graph);
        graph.sql("CREATE POLICY secret ON " + graph.table("node") + " TO " + tenant.name() + " USING (true)");
        graph.sql("ALTER TABLE " + graph.table("node") + " FORCE ROW LEVEL SECURITY");

        assertThat(graph.run("MATCH (n:Doc {k: 2}) RETURN n")).isEmpty();
        assertThat(tenant.run(graph.name(), "MATCH (n:Doc {k: 2}) RETURN n")).hasSize(1);
    }

    @OnBothHosts
    void estimatesDoNotDependOnHiddenRows(TestGraph graph) {
        TestRole tenant = tenantOf(graph);
        List<Double> estimates = new ArrayList<>();
        for (String label : List.of("Secret", "Absent")) {
            String query = "EXPLAIN MATCH (n:" + label + ")-->() RETURN n";
            graph.run(query);
            try (Session session = tenant.session(graph.name())) {
                estimates.add(session.run(query)
                        .consume()
                        .plan()
                        .arguments()
                        .get("EstimatedRows")
                        .asDouble());
            }
        }
        assertThat(estimates.get(0)).isEqualTo(estimates.get(1));
    }

    @OnBothHosts
    void theChangeLogIsOnlyForRolesThatSeeEveryRow(TestGraph graph) {
        TestRole tenant = tenantOf(graph);
        String logged = "SELECT ids FROM " + graph.schema() + ".change";
        assertThat(tenant.sql(logged)).isEmpty();

        graph.sql("ALTER TABLE " + graph.schema() + ".node DISABLE ROW LEVEL SECURITY");
        assertThat(tenant.sql(logged)).isNotEmpty().isEqualTo(graph.sql(logged));

        graph.sql("ALTER TABLE " + graph.schema() + ".relationship ENABLE ROW LEVEL SECURITY");
        assertThat(tenant.sql(logged)).isEmpty();
    }

    @OnBothHosts
    void aWriteReachesOnlyWhatThePolicyAllows(TestGraph graph) {
        TestRole tenant = tenantOf(graph);
        tenant.run(graph.name(), "CREATE (:Doc {k: 4, open: true, vector: [i IN range(1, 100) | i / 3.0]})");
        tenant.run(graph.name(), "MATCH (n:Doc) WHERE n.k > 1 SET n.vector = [i IN range(1, 70) | i / 3.0]");
        assertThat(graph.run("MATCH (n) WHERE size(n.vector) = 70 RETURN n")).hasSize(2);
        assertThatThrownBy(() -> tenant.run(graph.name(), "CREATE (:Doc {open: false})"))
                .hasMessageContaining("row-level security");
        assertThatThrownBy(() -> tenant.run(graph.name(), "MATCH (n:Doc {k: 1}) DETACH DELETE n"))
                .hasMessageContaining("still has relationships");

        graph.sql("CREATE POLICY frozen ON " + graph.schema() + ".node AS RESTRICTIVE FOR UPDATE USING (false)");
        for (String write : List.of("SET n.k = 0", "SET n.k = n.k + 1")) {
            assertThatThrownBy(() -> tenant.run(graph.name(), "MATCH (n:Doc) " + write))
                    .hasMessageContaining("row-level security");
        }
        assertThat(graph.sql("SELECT * FROM og_check_integrity(?)", graph.name()))
                .isEmpty();
    }

    @OnBothHosts
    void aRefusedConstraintQuotesNoHiddenValue(TestGraph graph) {
        TestRole tenant = tenantOf(graph);
        graph.sql("SELECT og_grant(?, ?, 'schema')", graph.name(), tenant.name());
        graph.run("CREATE (:Doc {code: 'hush'}), (:Doc {code: 'hush'})");
        for (String rule : List.of("IS UNIQUE", "IS :: INTEGER")) {
            String create = "CREATE CONSTRAINT FOR (n:Doc) REQUIRE n.code " + rule;
            assertThatThrownBy(() -> graph.run(create)).hasMessageContaining("hush");
            assertThatThrownBy(() -> tenant.run(graph.name(), create))
                    .hasMessageContaining("row-level security")
                    .hasMessageNotContaining("hush");
        }
        graph.run("CREATE ()-[:OWNS {code: 'hush'}]->()-[:RENTS {code: 'hush'}]->()");
        tenant.sql("SELECT og_create_type(?, 'OWNS', 'relation')", graph.name());
        tenant.sql("SELECT og_create_type(?, 'RENTS', 'relation', '{OWNS}')", graph.name());
        assertThatThrownBy(() ->
                        tenant.sql("SELECT og_add_property(?, 'OWNS', 'code', 'string', false, true)", graph.name()))
                .hasMessageContaining("row-level security")
                .hasMessageNotContaining("hush");
    }

    @OnBothHosts
    void aFloatListIsAsProtectedAsItsOwner(TestGraph graph) {
        TestRole tenant = tenantOf(graph);
        graph.sql("CREATE POLICY frozen ON " + graph.schema() + ".node AS RESTRICTIVE FOR UPDATE USING (false)");
        for (String write : List.of("UPDATE %s.float_list SET value = '{0}'", "DELETE FROM %s.float_list")) {
            assertThat(tenant.sql(write.formatted(graph.schema()) + " RETURNING id"))
                    .isEmpty();
        }
    }

    @OnBothHosts
    void aRoleThatMayReadEveryTableFindsNoHiddenRowInAPartition(TestGraph graph) {
        TestRole tenant = tenantOf(graph);
        graph.run("CREATE VECTOR INDEX FOR (n:Doc) ON n.vector");
        graph.server().superuser().sql("GRANT pg_read_all_data TO " + tenant.name());
        List<List<String>> partitions = graph.sql(
                "SELECT oid::regclass FROM pg_class WHERE relnamespace = ?::regnamespace AND relname LIKE '%_rows'",
                graph.schema());
        assertThat(partitions).hasSize(5).allSatisfy(partition -> assertThat(
                        tenant.sql("SELECT FROM " + partition.get(0)))
                .isEmpty());

        graph.sql("ALTER TABLE " + graph.table("node") + " DISABLE ROW LEVEL SECURITY");
        graph.sql("SELECT og_grant(?, ?, 'read')", graph.name(), tenant.name());
        assertThat(tenant.sql("SELECT FROM " + graph.table("float_list_rows"))).hasSize(3);
    }

    @OnPlJava
    void afterASuperusersInstallThePartitionsAreSealedAtOnce(TestGraph graph) {
        TestRole tenant = tenantOf(graph);
        graph.sql("GRANT SELECT ON ALL TABLES IN SCHEMA " + graph.schema() + " TO " + tenant.name());
        assertThat(tenant.sql("SELECT FROM " + graph.table("float_list_rows"))).isEmpty();
    }

    @OnBothHosts
    void aNodeMayBeDeletedBeforeItsRelationships(TestGraph graph) {
        TestRole tenant = tenantOf(graph);
        graph.run("CREATE (:Hub {open: true})-[:R]->(:Leaf {open: true})");
        assertThat(tenant.run(
                                graph.name(),
                                """
                MATCH (h:Hub)-[r]->() DELETE h
                WITH r, COUNT { (:Hub) } AS hubs, COUNT { (n:Hub) WHERE n.open } AS open DELETE r RETURN hubs + open""")
                        .get(0)
                        .get(0)
                        .asInt())
                .isZero();
        assertThat(graph.run("MATCH (h:Hub) RETURN h")).isEmpty();
    }

    private static TestRole tenantOf(TestGraph graph) {
        graph.run("CREATE INDEX FOR (n:Doc) ON (n.k)");
        graph.run(
                """
                WITH [i IN range(1, 100) | i / 7.0] AS vector
                CREATE (a:Doc {k: 1, open: true, vector: vector})-[:VIA]->(:Doc:Secret {k: 2, plot: 1, vector: vector})
                    -[:VIA]->(c:Doc {k: 3, open: true, vector: vector}), (a)-[:DIRECT]->(c)""");
        TestRole tenant = graph.server().newRole();
        graph.sql("SELECT og_grant(?, ?, 'write')", graph.name(), tenant.name());
        graph.sql(
                """
                ALTER TABLE @.node ENABLE ROW LEVEL SECURITY;
                CREATE POLICY open ON @.node USING (properties -> 'open' = 'true')"""
                        .replace("@", graph.schema()));
        return tenant;
    }
}
