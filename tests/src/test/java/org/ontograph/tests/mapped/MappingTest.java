package org.ontograph.tests.mapped;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.ontograph.cli.postgres.Login;
import org.ontograph.cli.postgres.Program;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestCluster;
import org.ontograph.tests.harness.TestHost;
import org.ontograph.tests.harness.TestServer;

/** What the one call maps, and the functions that refine a mapping. */
class MappingTest {
    @OnBothHosts
    void oneCallMapsKeysAndReportsTheRest(TestServer server) {
        try (MappedSchema schema = new MappedSchema(
                server,
                """
                CREATE TABLE region (country text, code int, PRIMARY KEY (country, code));
                CREATE TABLE "ShopOwner" (id uuid PRIMARY KEY, country text, code int, "bossId" uuid REFERENCES "ShopOwner",
                    FOREIGN KEY (country, code) REFERENCES region);
                CREATE INDEX ON "ShopOwner" (code, country);
                CREATE TABLE order_item (id int PRIMARY KEY, sku text NOT NULL UNIQUE);
                CREATE TABLE stock (item_id int REFERENCES order_item, owner_id uuid REFERENCES "ShopOwner", amount int,
                    PRIMARY KEY (owner_id, item_id));
                CREATE TABLE sale (day date, id int, sku text, PRIMARY KEY (day, id)) PARTITION BY RANGE (day);
                CREATE TABLE sale_2024 PARTITION OF sale FOR VALUES FROM ('2024-01-01') TO ('2025-01-01');
                ALTER TABLE sale_2024 ADD FOREIGN KEY (sku) REFERENCES order_item (sku);
                CREATE INDEX ON sale_2024 (sku);
                CREATE TABLE log (line text);
                CREATE VIEW cheap AS TABLE order_item;
                INSERT INTO region VALUES ('kr', 1);
                INSERT INTO "ShopOwner" VALUES ('00000000-0000-0000-0000-000000000001', 'kr', 1, NULL);
                INSERT INTO order_item VALUES (7, 'a,b%');
                INSERT INTO stock VALUES (7, '00000000-0000-0000-0000-000000000001', 3);
                INSERT INTO sale VALUES ('2024-05-01', 1, 'a,b%'), ('2024-05-01', 2, NULL)""")) {
            List<String> report = schema.map();
            assertThat(report)
                    .containsExactlyInAnyOrder(
                            "mapped | \"ShopOwner\" | ShopOwner | (:ShopOwner)",
                            "mapped | order_item | OrderItem | (:OrderItem)",
                            "mapped | region | Region | (:Region)",
                            "mapped | sale | Sale | (:Sale)",
                            "mapped | \"ShopOwner\" | BOSS | (:ShopOwner)-[:BOSS]->(:ShopOwner)",
                            "mapped | \"ShopOwner\" | REGION | (:ShopOwner)-[:REGION]->(:Region)",
                            "mapped | sale | SKU | (:Sale)-[:SKU]->(:OrderItem)",
                            "mapped | stock | STOCK | (:ShopOwner)-[:STOCK]->(:OrderItem)",
                            "left out | cheap | null | a view has no primary key; og_map_vertex_table and og_map_edge_table take one",
                            "left out | log | null | it has no primary key; og_map_vertex_table and og_map_edge_table take another key",
                            "no index | \"ShopOwner\" | BOSS | CREATE INDEX ON \"ShopOwner\" (\"bossId\")",
                            "no index | stock | STOCK | CREATE INDEX ON stock (item_id)");
            assertThat(schema.map()).isEqualTo(report);
            assertThat(
                            schema.cypher(
                                    "MATCH (r:Region)<-[:REGION]-()-[s:STOCK]->(i)<-[:SKU]-(x) RETURN r.country, properties(s), i.sku, x.day"))
                    .containsExactly("kr | {amount: 3} | a,b% | 2024-05-01");
            assertThat(schema.lines(
                            "SELECT FROM pg_depend JOIN pg_class c ON c.oid = refobjid WHERE relnamespace = '@'::regnamespace"
                                    + " AND pg_describe_object(classid, objid, 0) ~ 'graph_'"))
                    .isEmpty();
        }
    }

    @OnBothHosts
    void aMappingCanBeRefined(TestServer server) {
        try (MappedSchema shop = MappedSchema.shop(server)) {
            shop.script(
                    """
                    CREATE VIEW city AS SELECT DISTINCT city AS name FROM customer;
                    SELECT og_map_vertex_table('@', 'city', key => '{name}', other_labels => '{Place}');
                    SELECT og_map_edge_table('@', 'customer', 'LIVES_IN', 'Customer', '{id}', 'City', '{city}');
                    SELECT og_map_rename('@', 'Purchase', 'Order'), og_map_rename('@', 'ITEM', 'CONTAINS');
                    SELECT og_map_remove('@', 'Category');
                    SELECT og_map_columns('@', 'Customer', hidden => '{joined, referrer_id}');
                    SELECT og_map_columns('@', 'Product', shown => '{name, price}', as_text => '{price}')""");
            shop.map();
            assertThat(shop.cypher("CALL db.labels()"))
                    .containsExactly("City", "Customer", "Order", "Place", "Product");
            assertThat(shop.cypher("CALL db.relationshipTypes()"))
                    .containsExactly("CONTAINS", "CUSTOMER", "LIVES_IN", "REFERRER");
            assertThat(
                            shop.cypher(
                                    """
                            MATCH (:Place {name: 'Osaka'})<-[l:LIVES_IN]-(c)<-[:CUSTOMER]-(:Order)-[:CONTAINS]->(p {price: '9.80'})
                            RETURN keys(l), keys(c), keys(p)"""))
                    .containsExactly("[] | [id, name, city] | [name, price]");

            Map.of(
                            "og_map_vertex_table('@', 'city', 'Town')", "has no primary key",
                            "og_map_vertex_table('@', 'product', 'City')", "is mapped from",
                            "og_map_columns('@', 'Customer', hidden => '{age}')", "has no column 'age'",
                            "og_map_remove('@', 'Nobody')", "no label or relationship type 'Nobody'",
                            "og_map_rename('@', 'Order', 'Product')", "has a label 'Product' already",
                            "og_map_edge_table('@', 'item', 'X', 'Order', '{purchase_id, quantity}', 'City', '{quantity}')",
                                    "must match the key",
                            "og_map_edge_table('@', 'item', 'X', 'Order', '{purchase_id}', 'City', '{quantity}')",
                                    "operator does not exist",
                            "og_map_tables('@', 'nowhere')", "no schema 'nowhere'",
                            "og_check_integrity('@')", "needs a stored graph")
                    .forEach((call, message) -> assertThatThrownBy(() -> shop.lines("SELECT " + call))
                            .hasMessageContaining(message));
        }
    }

    @OnBothHosts
    void migrationsAreFollowedAndNeverBlocked(TestServer server) {
        try (MappedSchema shop = MappedSchema.shop(server)) {
            shop.script("SELECT og_map_columns('@', 'Customer', hidden => '{joined}')");
            String ada =
                    "MATCH (c:Customer {name: 'Ada'}) RETURN keys(c), COUNT { (c)<-[:REFERRER]-() }, COUNT { (c)<-[:CUSTOMER]-() }";
            assertThat(shop.cypher(ada)).containsExactly("[id, name, city] | 2 | 2");
            shop.script(
                    """
                    ALTER TABLE customer DROP city, ADD age int DEFAULT 36, ALTER id TYPE int8;
                    ALTER TABLE customer RENAME id TO number;
                    ALTER TABLE customer RENAME joined TO since;
                    ALTER TABLE customer RENAME TO client;
                    ALTER TABLE purchase DROP customer_id;
                    ALTER TYPE status RENAME VALUE 'void' TO 'cancelled'""");
            assertThat(shop.cypher(ada)).containsExactly("[number, name, age] | 2 | 0");
            assertThat(shop.cypher("MATCH (p:Purchase {status: 'cancelled'}) RETURN p.id"))
                    .containsExactly("5");

            shop.script("DROP TABLE category CASCADE");
            assertThat(shop.cypher("MATCH (p:Product) RETURN count(p)")).containsExactly("7");
            assertThat(shop.cypher("CALL apoc.meta.stats() YIELD labelCount RETURN *"))
                    .containsExactly("3");
            for (String needing : List.of("(c:Category)", "(c)", "(:Product)-->(c)")) {
                assertThatThrownBy(() -> shop.cypher("MATCH " + needing + " RETURN count(c)"))
                        .hasMessageContaining("the table " + shop.name() + ".category no longer exists");
            }
            shop.script(
                    "CREATE TABLE category (id int PRIMARY KEY, title text); INSERT INTO category VALUES (2, 'Leaves')");
            assertThat(shop.cypher("MATCH (:Product)-->(c) RETURN c.title, count(*)"))
                    .containsExactly("Leaves | 2");
        }
    }

    @Tag("long")
    @OnBothHosts
    void aDumpKeepsTheMappingAndItsIds(TestHost host) throws IOException {
        String query = "MATCH (:Customer {name: 'Ada'})<-[:REFERRER*]-(c) RETURN DISTINCT elementId(c), keys(c)";
        Path dump = Files.createTempFile("mapped", ".sql");
        try (TestServer server = TestServer.create(host, "class_cache=off");
                MappedSchema shop = MappedSchema.shop(server)) {
            shop.script(
                    "ALTER TABLE customer DROP city; SELECT og_map_columns('@', 'Customer', hidden => '{joined}'), og_map_pack('@')");
            Program pgDump = TestCluster.get().cluster().installation().program("pg_dump");
            server.superuser().login().usedBy(pgDump).with("--file=" + dump).run();
            Login other = TestCluster.get().newDatabase(host);
            TestCluster.get()
                    .psql(other)
                    .with("--quiet", "--output=/dev/null", "--file=" + dump)
                    .run();
            try (TestServer restored = TestServer.restored(other, host)) {
                assertThat(MappedSchema.text(restored.superuser().run(shop.name(), query)))
                        .hasSize(5)
                        .containsExactlyInAnyOrderElementsOf(shop.cypher(query));
            }
        } finally {
            Files.delete(dump);
        }
    }

    @OnBothHosts
    void aNameCanPassBetweenKindsOfGraph(TestServer server) {
        try (MappedSchema shop = MappedSchema.shop(server)) {
            String count = "MATCH (n) RETURN count(n)";
            assertThat(shop.cypher(count)).containsExactly("27");
            shop.script("SELECT og_drop_graph('@'); SELECT og_create_graph('@')");
            assertThat(shop.cypher(count)).containsExactly("0");
            assertThatThrownBy(shop::map).hasMessageContaining("is a stored one");
            shop.script(
                    "SELECT og_drop_graph('@'); SELECT og_map_tables('@_old', '@'); SELECT og_rename_graph('@_old', '@')");
            shop.script("SELECT og_repair_graph('@')");
            assertThat(shop.cypher(count)).containsExactly("27");
        }
    }
}
