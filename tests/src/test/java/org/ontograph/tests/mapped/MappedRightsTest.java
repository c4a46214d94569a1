package org.ontograph.tests.mapped;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.Function;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestRole;
import org.ontograph.tests.harness.TestServer;

/** The tables' own grants, column privileges and policies hold. */
class MappedRightsTest {
    @OnBothHosts
    void aRoleSeesWhatSqlWouldShowIt(TestServer server) {
        try (MappedSchema shop = MappedSchema.shop(server);
                TestRole clerk = server.newRole()) {
            Function<String, List<String>> ask = query -> MappedSchema.text(clerk.run(shop.name(), query));
            assertThatThrownBy(() -> ask.apply("RETURN 1")).hasMessageContaining("no right to read graph");
            shop.admit(clerk);
            assertThatThrownBy(() -> ask.apply("MATCH (c:Customer) RETURN c"))
                    .hasMessageContaining("permission denied for table " + shop.name() + ".customer");
            assertThatThrownBy(() -> clerk.sql("SELECT og_map_remove(?, 'Customer')", shop.name()))
                    .hasMessageContaining("Only the owner");

            shop.script("GRANT SELECT ON purchase TO ?; GRANT SELECT (id, name) ON customer TO ?"
                    .replace("?", clerk.name()));
            assertThat(ask.apply("CALL db.labels()")).containsExactly("Customer", "Purchase");
            assertThat(ask.apply("MATCH (n)-[r]->(m) RETURN type(r), count(*)")).containsExactly("CUSTOMER | 9");
            assertThat(ask.apply("MATCH (c:Customer {id: 2}) RETURN keys(c), c.city"))
                    .containsExactly("[id, name] | NULL");
            assertThat(ask.apply("MATCH (c:Customer {city: 'Seoul'}) RETURN c")).isEmpty();
            assertThat(clerk.value("SELECT og_schema(?)", shop.name()))
                    .contains("Customer")
                    .doesNotContain("city", "Product");
            assertThatThrownBy(() -> ask.apply("MATCH ()-[r:REFERRER]->() RETURN r"))
                    .hasMessageContaining("permission denied");

            String adasId = shop.cypher("MATCH (c:Customer {id: 1}) RETURN elementId(c)")
                    .get(0);
            shop.script(
                    "GRANT SELECT ON customer TO " + clerk.name() + "; ALTER TABLE customer ENABLE ROW LEVEL SECURITY;"
                            + "CREATE POLICY abroad ON customer USING (city <> 'London'); SELECT og_map_pack('@')");
            assertThat(ask.apply("MATCH ()-[r:CUSTOMER]->() RETURN count(r)")).containsExactly("6");
            assertThat(ask.apply("MATCH (o:Purchase {id: 1}) RETURN COUNT { (o)-->() }"))
                    .containsExactly("0");
            assertThat(ask.apply("MATCH (:Customer {name: 'Hana'})-[:REFERRER*]-(c) RETURN DISTINCT c.name"))
                    .containsExactly("Emil", "Dara", "Bo");
            assertThat(ask.apply("MATCH (c) WHERE elementId(c) = '" + adasId + "' RETURN c"))
                    .isEmpty();
            assertThat(ask.apply("CALL apoc.meta.stats() YIELD nodeCount, relCount RETURN nodeCount, relCount"))
                    .containsExactly("15 | 9");
        }
    }
}
