package org.ontograph.tests.mapped;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.neo4j.driver.Record;
import org.neo4j.driver.Session;
import org.neo4j.driver.summary.ProfiledPlan;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestRole;
import org.ontograph.tests.harness.TestServer;

/** Cypher on a mapped graph. */
class MappedReadsTest {
    @OnBothHosts
    void pathsAndSubqueriesSeeTheCurrentRows(TestServer server) {
        try (MappedSchema shop = MappedSchema.shop(server)) {
            String chain =
                    "MATCH p = shortestPath((:Customer {name: 'Hana'})-[:REFERRER*]-(:Customer {name: 'Chen'})) RETURN [n IN nodes(p) | n.name]";
            assertThat(shop.cypher(chain)).containsExactly("[Hana, Emil, Dara, Bo, Ada, Chen]");
            shop.script("UPDATE customer SET referrer_id = 3 WHERE name = 'Emil'");
            assertThat(shop.cypher(chain)).containsExactly("[Hana, Emil, Chen]");
            assertThat(
                            shop.cypher(
                                    """
                            MATCH (:Customer {name: 'Ada'})<-[:REFERRER*]-(c)<-[:CUSTOMER]-(o)-[i:ITEM]->(p) WHERE o.status <> 'void'
                            RETURN p.details.origin AS origin, sum(i.quantity * p.price) AS spent ORDER BY spent DESC LIMIT 2"""))
                    .containsExactly("NULL | 222.6", "Taiwan | 49.0");
        }
    }

    @OnBothHosts
    void aFixedPatternIsOneStatement(TestServer server) {
        try (MappedSchema shop = MappedSchema.shop(server);
                Session session = shop.graph().session()) {
            for (String query : List.of(
                    "MATCH (c:Customer {id: $id})<-[:CUSTOMER]-(o)-[i:ITEM]->(p) RETURN p.name, sum(i.quantity * p.price) AS s ORDER BY s DESC LIMIT 3",
                    "MATCH (o:Purchase) WHERE o.placed >= datetime('2024-11-01T00:00+09:00') AND o.status IN ['paid', 'lost'] RETURN o",
                    "MATCH (c:Customer) OPTIONAL MATCH (c)<-[:CUSTOMER]-(o {status: 'new'}) RETURN c.name, collect(o.id)",
                    "MATCH (c:Customer) WHERE NOT (c)<-[:CUSTOMER]-() RETURN c {.name, friends: COUNT { (c)-[:REFERRER]-() }}.name",
                    "MATCH (:Product {id: $id})<-[:ITEM]-()-[:ITEM]->(other) RETURN other.name, count(*)",
                    "MATCH (:Customer {id: $id})-[:REFERRER*1..2]-(c) RETURN DISTINCT c.name",
                    "MATCH (:Customer {id: $id})<-[:REFERRER]-{3}(c) RETURN count(*)",
                    "MATCH (o:Purchase) RETURN o.placed.month AS month, count(DISTINCT o.customer_id) ORDER BY month")) {
                // Later runs use a prepared statement.
                for (int run = 0; run < 4; run++) {
                    ProfiledPlan plan = session.run("PROFILE " + query, Map.of("id", 1))
                            .consume()
                            .profile();
                    assertThat(steps(plan).map(ProfiledPlan::operatorType))
                            .as(query)
                            .containsOnlyOnce("Pushed")
                            .isSubsetOf("Argument", "Pushed", "Project", "ProduceResults");
                }
            }
        }
    }

    @OnBothHosts
    void sqlThatFailsOnAValueLeavesTheAnswerToCypher(TestServer server) {
        try (MappedSchema schema = new MappedSchema(
                server,
                "CREATE TABLE t (id int PRIMARY KEY, f float8, d date); INSERT INTO t VALUES (0, 1e308, 'infinity'), (2, 1, '0001-01-01 BC')")) {
            schema.map();
            assertThat(schema.cypher("MATCH (t:T) RETURN t.f * 10, t.f / toFloat(t.id) ORDER BY t.id"))
                    .containsExactly("Infinity | Infinity", "10.0 | 0.5");
            assertThat(schema.cypher("MATCH (t:T) RETURN t.d.year, t.d.month ORDER BY t.id"))
                    .containsExactly("999999999 | 12", "0 | 1");
            assertThat(schema.cypher("MATCH (t:T {id: 2}) RETURN t.d.year")).containsExactly("0");
            assertThatThrownBy(() -> schema.cypher("MATCH (t:T) RETURN 1 / t.id"))
                    .hasMessageContaining("/ by zero");
        }
    }

    @OnBothHosts
    void idsNameARowForAsLongAsItsKeyStands(TestServer server) {
        try (MappedSchema schema = new MappedSchema(
                server,
                """
                CREATE TABLE a (at timestamptz, tag text, bytes bytea, n int, PRIMARY KEY (at, tag, bytes));
                CREATE TABLE b (id int8 PRIMARY KEY, n int);
                CREATE TABLE c (id numeric PRIMARY KEY, n int, b_id int8 REFERENCES b);
                INSERT INTO a VALUES ('2024-01-01 09:00+09', 'x:,%2C', '\\x00ff', 1), ('infinity', '', '', 2), ('0044-03-15 12:00+00 BC', '''', '', 3);
                INSERT INTO b VALUES (5, 4), (-5, 5), (9223372036854775807, 6);
                INSERT INTO c VALUES (1.50, 7, -5)""")) {
            schema.map();
            List<Record> before = schema.graph().run("MATCH (e) RETURN elementId(e), id(e), e.n ORDER BY e.n");
            Record link = schema.graph()
                    .run("MATCH ()-[r]->() RETURN elementId(r), id(r)")
                    .get(0);
            schema.script("UPDATE a SET n = n; SELECT og_map_rename('@', 'A', 'Renamed')");
            assertThat(before).hasSize(7).allSatisfy(row -> {
                for (int column = 0; column < 2; column++) {
                    String function = column == 0 ? "elementId" : "id";
                    assertThat(schema.graph()
                                    .run(
                                            "MATCH (e) WHERE " + function + "(e) = $id RETURN e.n",
                                            Map.of("id", row.get(column))))
                            .extracting(found -> found.get(0))
                            .containsExactly(row.get(2));
                }
            });
            assertThat(MappedSchema.text(schema.graph()
                            .run(
                                    "MATCH (s)-[r]->(t) WHERE elementId(r) = $e AND id(r) = $i RETURN s.n, t.n",
                                    Map.of("e", link.get(0), "i", link.get(1)))))
                    .containsExactly("7 | 5");

            List<String> mixed =
                    new ArrayList<>(List.of("4:nonsense", before.get(0).get(0).asString()));
            before.forEach(row -> mixed.addAll(List.of(
                    row.get(0).asString() + "x",
                    row.get(0).asString() + ",",
                    row.get(0).asString() + "\0")));
            assertThat(MappedSchema.text(schema.graph()
                            .run("MATCH (e) WHERE elementId(e) IN $ids RETURN e.n", Map.of("ids", mixed))))
                    .containsExactly("1");
        }
    }

    @OnBothHosts
    void aForeignKeyMaySpellItsKeyDifferently(TestServer server) {
        try (MappedSchema schema = new MappedSchema(
                server,
                """
                CREATE TABLE "odd?'team" (code char(4) COLLATE "C", rank numeric, PRIMARY KEY (code, rank));
                CREATE TABLE member (id int PRIMARY KEY, code varchar COLLATE "POSIX", "rank--?" numeric(4, 2), note text,
                    FOREIGN KEY (code, "rank--?") REFERENCES "odd?'team");
                INSERT INTO "odd?'team" VALUES ('ab', 1); INSERT INTO member VALUES (1, 'ab ', 1.00, 'a\\?$1'), (2, 'ab', 1.0, '')""")) {
            schema.map();
            for (int run = 0; run < 4; run++) {
                assertThat(schema.cypher(
                                "MATCH (:Member {note: 'a\\\\?$1'})-->(t)<--(m) RETURN labels(t), t.code, m.`rank--?`"))
                        .containsExactly("[Odd?'team] | ab | 1.0");
            }
            assertThat(schema.cypher("MATCH (:Member {id: 1})-[*]-(n) RETURN count(DISTINCT n)"))
                    .containsExactly("2");
        }
    }

    @OnBothHosts
    void manyRowsAndLargeValuesArriveWhole(TestServer server) {
        try (MappedSchema schema = new MappedSchema(
                server,
                """
                CREATE TABLE page (book text, number int, body text, PRIMARY KEY (book, number));
                INSERT INTO page SELECT 'b' || i % 3, i, CASE WHEN i % 500 = 0
                    THEN (SELECT string_agg(md5(i || ' ' || j), '') FROM generate_series(1, 3000) j) ELSE '' END
                FROM generate_series(1, 6000) i""")) {
            schema.map();
            assertThat(schema.cypher(
                            "MATCH (p) WITH p, properties(p) AS all RETURN count(DISTINCT p), sum(size(all.body))"))
                    .containsExactly("6000 | " + 12 * 96_000);
            assertThat(schema.graph().run("MATCH (p) RETURN p")).hasSize(6000).doesNotHaveDuplicates();
        }
    }

    @OnBothHosts
    void algorithmsRunOnIt(TestServer server) {
        try (MappedSchema schema = new MappedSchema(
                server,
                """
                CREATE TABLE page (url text PRIMARY KEY, parent text REFERENCES page);
                INSERT INTO page VALUES ('a', NULL), ('b', 'a'), ('c', 'a'), ('d', 'c')""")) {
            schema.map();
            schema.cypher("CALL gds.graph.project('pages', 'Page', 'PARENT')");
            assertThat(
                            schema.cypher(
                                    "CALL gds.pageRank.stream('pages') YIELD nodeId, score RETURN gds.util.asNode(nodeId).url ORDER BY score DESC LIMIT 2"))
                    .containsExactly("a", "c");
        }
    }

    @OnBothHosts
    void aWriteIsRefusedAndNamesTheTable(TestServer server) {
        try (MappedSchema shop = MappedSchema.shop(server)) {
            Map.of(
                            "CREATE (:Customer {id: 9})", "customer",
                            "MERGE (:Category {name: 'Cocoa'})", "category",
                            "MATCH (p:Product) SET p.price = 0", "product",
                            "MATCH (p:Product) REMOVE p:Product", "product",
                            "MATCH (o:Purchase) DETACH DELETE o", "purchase",
                            "MATCH ()-[i:ITEM]->() DELETE i", "item",
                            "MATCH (o:Purchase {id: 1}), (p:Product {id: 7}) MERGE (o)-[:ITEM]->(p)", "item",
                            "CREATE INDEX FOR (c:Customer) ON (c.name)", "customer",
                            "CREATE CONSTRAINT FOR (c:Customer) REQUIRE c.name IS UNIQUE", "customer")
                    .forEach((write, table) -> assertThatThrownBy(() -> shop.cypher(write))
                            .as(write)
                            .hasMessageContaining(shop.name() + "." + table));
        }
    }

    @OnBothHosts
    void theSchemaShowsTypesKeysAndComments(TestServer server) {
        try (MappedSchema shop = MappedSchema.shop(server)) {
            assertThat(
                            shop.cypher(
                                    """
                            CALL apoc.meta.schema() YIELD value RETURN value.Customer.description, value.Customer.count,
                                value.Product.properties.price.description, value.Product.properties.name.unique,
                                value.Purchase.properties.placed.type, value.Purchase.relationships.ITEM.labels, value.REFERRER.description"""))
                    .containsExactly(
                            "Someone who has an account. | 8 | Today's price in euros. | TRUE | DATE_TIME | [Product]"
                                    + " | The customer who recommended the shop.");
            assertThat(shop.lines(
                            "SELECT t ->> 'instances', t ->> 'description', t #>> '{roles,1,player_type}', t #>> '{properties,0,type}'"
                                    + " FROM jsonb_path_query(og_schema('@'), 'strict $.relation_types[0]') t"))
                    .containsExactly("17 | A product in a purchase. | Product | long");
            assertThat(shop.lines("SELECT og_schema_for('@', 'Who has an account?') #>> '{matched_types,0,name}'"))
                    .containsExactly("Customer");
            assertThat(
                            shop.cypher(
                                    "CALL db.schema.nodeTypeProperties() YIELD propertyName AS key, propertyTypes, mandatory"
                                            + " WHERE key IN ['details', 'joined'] RETURN key, propertyTypes, mandatory ORDER BY key"))
                    .containsExactly("details | [Map] | FALSE", "joined | [Date] | TRUE");
            assertThat(shop.cypher("SHOW CONSTRAINTS YIELD name WHERE name STARTS WITH 'product' RETURN name"))
                    .containsExactly("product_name_key", "product_pkey");
            assertThat(
                            shop.cypher(
                                    "CALL db.schema.visualization() YIELD nodes, relationships RETURN size(nodes), size(relationships)"))
                    .containsExactly("4 | 4");
            assertThat(
                            shop.cypher(
                                    "CALL ontograph.diagnoseEmpty('MATCH (c:Customer)-[:CUSTOMER]->(o:Purchase) RETURN o') YIELD value RETURN value.hint"))
                    .singleElement()
                    .asString()
                    .contains("<-[:CUSTOMER]-");
            for (String call : List.of(
                    "apoc.meta.data()",
                    "apoc.meta.relTypeProperties()",
                    "db.schema.relTypeProperties()",
                    "apoc.schema.nodes()",
                    "ontograph.estimate('MATCH (n)--(m) RETURN n')",
                    "db.info()")) {
                assertThat(shop.cypher("CALL " + call)).as(call).isNotEmpty();
            }
        }
    }

    @OnBothHosts
    void aVectorIndexIsTheColumnsOwn(TestServer server) {
        assumeTrue(
                server.superuser().value("SELECT ontograph.pgvector_schema()") != null,
                "this PostgreSQL has no pgvector");
        try (MappedSchema schema = new MappedSchema(
                server,
                """
                CREATE TABLE doc (id uuid PRIMARY KEY DEFAULT gen_random_uuid(), n int, embedding vector(2));
                INSERT INTO doc (n, embedding) SELECT i, ARRAY[i, 0.1]::vector FROM generate_series(1, 1500) i UNION ALL SELECT 0, NULL;
                CREATE INDEX ON doc USING hnsw (embedding vector_l2_ops); ANALYZE doc""")) {
            schema.map();
            assertThatThrownBy(() -> schema.cypher("CREATE VECTOR INDEX FOR (d:Doc) ON d.n"))
                    .hasMessageContaining("needs a column of type vector");
            schema.cypher("CREATE VECTOR INDEX docs FOR (d:Doc) ON d.embedding");
            assertThat(
                            schema.cypher(
                                    "CALL db.index.vector.queryNodes('docs', 2, [7.0, 0.1]) YIELD node, score RETURN node.embedding, score LIMIT 1"))
                    .containsExactly("[7.0, 0.1] | 1.0");
            assertThat(schema.cypher(
                            "CALL db.index.vector.queryNodes('docs', 2000, [7.0, 0.1]) YIELD node RETURN count(node)"))
                    .containsExactly("1500");
            assertThat(
                            schema.cypher(
                                    "CALL ontograph.vector.queryNodes('docs', 1, [7.0, 0.1], 'node.n > 100') YIELD node RETURN node.n"))
                    .containsExactly("101");
            assertThat(
                            schema.cypher(
                                    "MATCH (d:Doc) SEARCH d IN (VECTOR INDEX docs FOR vector([7, 0], 2, INT8) WHERE d.n > 100 LIMIT 1) RETURN d.n"))
                    .containsExactly("101");
            assertThat(schema.cypher("MATCH (d:Doc) SEARCH d IN (VECTOR INDEX docs FOR [9.0, 0.1] LIMIT 1) RETURN d.n"))
                    .containsExactly("9");
            assertThat(
                            schema.cypher(
                                    "CALL ontograph.search({vectorIndex: 'docs', vector: [8.0, 0.1], k: 1}) YIELD node RETURN node.n"))
                    .containsExactly("8");
            assertThatThrownBy(() -> schema.cypher("CALL db.index.vector.queryNodes('docs', 1, [7.0])"))
                    .hasMessageContaining("has 1 dimensions");
            assertThat(MappedSchema.text(server.owner()
                            .run(
                                    schema.copyAs(server.owner()),
                                    "CALL db.index.vector.queryNodes('docs', 1, [7.0, 0.1]) YIELD node RETURN node.n")))
                    .containsExactly("7");
            schema.cypher("DROP INDEX docs");
            assertThat(schema.cypher("SHOW VECTOR INDEXES")).isEmpty();
        }
    }

    @OnBothHosts
    void aConditionThatTheMappingDecidesOrdersNothing(TestServer server) {
        try (MappedSchema shop = MappedSchema.shop(server)) {
            assertThat(shop.cypher(
                            "MATCH (c:Customer) RETURN c.name ORDER BY c.nickname IS NULL, c:Product, c.name LIMIT 2"))
                    .containsExactly("Ada", "Bo");
        }
    }

    @OnBothHosts
    void aDomainComparesAsItsEnumAndJsonUnitesWithNothing(TestServer server) {
        try (MappedSchema schema = new MappedSchema(
                server,
                """
                CREATE TYPE mood AS ENUM ('sad', 'glad');
                CREATE DOMAIN temper AS mood;
                CREATE TABLE diary (mood temper PRIMARY KEY, entry json);
                CREATE TABLE blank (id int PRIMARY KEY);
                INSERT INTO diary VALUES ('sad', '[1]'), ('glad', NULL);
                INSERT INTO blank VALUES (1)""")) {
            schema.map();
            assertThat(schema.cypher("MATCH (d:Diary {mood: 'sad'}) RETURN d.entry"))
                    .containsExactly("[1]");
            assertThat(schema.cypher("MATCH (d:Diary) WHERE d.mood IN ['glad'] RETURN keys(d)"))
                    .containsExactly("[mood]");
            assertThat(schema.cypher("MATCH (n) RETURN coalesce(n.entry, n.other)"))
                    .containsExactlyInAnyOrder("[1]", "NULL", "NULL");
        }
    }

    @OnBothHosts
    void aNewTableTakesThePlaceOfOneThatWasRenamedEarlier(TestServer server) {
        try (MappedSchema schema =
                new MappedSchema(server, "CREATE TABLE item (id int PRIMARY KEY); INSERT INTO item VALUES (1)")) {
            schema.map();
            schema.script("ALTER TABLE item RENAME TO former");
            assertThat(schema.cypher("MATCH (i:Item) RETURN i.id")).containsExactly("1");
            schema.script("CREATE TABLE item (id int PRIMARY KEY); INSERT INTO item VALUES (2)");
            assertThat(schema.cypher("MATCH (i:Item) RETURN i.id")).containsExactly("2");
        }
    }

    @OnBothHosts
    void anElementIdIsTheSameInEveryTimeZone(TestServer server) {
        try (MappedSchema schema = new MappedSchema(
                        server,
                        """
                CREATE TABLE booking (during tstzrange PRIMARY KEY);
                INSERT INTO booking VALUES ('[2024-05-01 10:00Z, 2024-05-01 11:00Z)')""");
                TestRole traveller = server.newRole()) {
            schema.map();
            schema.admit(traveller);
            schema.script("GRANT SELECT ON booking TO " + traveller.name());
            server.superuser().sql("ALTER ROLE " + traveller.name() + " SET TimeZone = 'Asia/Tokyo'");
            String ids = "MATCH (b:Booking) RETURN elementId(b), id(b)";
            assertThat(MappedSchema.text(traveller.run(schema.name(), ids))).isEqualTo(schema.cypher(ids));
        }
    }

    private static Stream<ProfiledPlan> steps(ProfiledPlan plan) {
        return Stream.concat(Stream.of(plan), plan.children().stream().flatMap(MappedReadsTest::steps));
    }
}
