package org.ontograph.tests.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.ontograph.tests.harness.OnPlJava;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;
import org.ontograph.tests.harness.TestServer;
import org.ontograph.tests.mapped.MappedSchema;

/** Cypher with SQL's types, and views made of it. */
class TypedQueriesTest {
    private static final String PEOPLE =
            """
            UNWIND range(1, 3000) AS i
            CREATE (:Person {no: i, name: 'p' + i, born: date('1990-01-01') + duration({days: i})})-[:OWNS]->(:Thing {weight: i / 2.0})""";

    @OnPlJava
    void columnsAndParametersHaveSqlTypes(TestGraph graph) {
        assertThat(graph.sql(
                        """
                        SELECT name, born + 1, at = '2024-01-01 00:00+00', tags[2], price, span, bytes, old, doc -> 'd'
                        FROM og_query(?, $$ RETURN 'Ada', $day, datetime('2024-01-01T09:00[Asia/Seoul]'), [$n, $n / 2], 1.005,
                            $span * 2, $bytes, date('-0043-03-15'), {d: $day} $$,
                            og_param('day', date '1990-05-17') || og_param('n', 1.0::float8) || og_param('span', interval '-90 min')
                                || og_param('bytes', '\\x00ff'::bytea) || og_param('unused', 'text'))
                        AS t (name text, born date, at timestamptz, tags float8[], price numeric(5, 2), span interval, bytes bytea, old date, doc jsonb)""",
                        graph.name()))
                .containsExactly(List.of(
                        "Ada",
                        "1990-05-18",
                        "t",
                        "0.5",
                        "1.01",
                        "-03:00:00",
                        "\\x00ff",
                        "0044-03-15 BC",
                        "\"1990-05-17\""));
        Map.of(
                        "'RETURN 1, 2') AS t (a int)", "returns 2 columns, but the list after AS has 1",
                        "'RETURN 1.5') AS t (a int)", "invalid input syntax for type integer",
                        "'RETURN \"long\"') AS t (a varchar(2))", "too long",
                        "'RETURN') AS t (a int)", "Invalid input")
                .forEach((call, message) -> assertThatThrownBy(
                                () -> graph.sql("SELECT * FROM og_query(?, " + call, graph.name()))
                        .hasMessageContaining(message));
        assertThat(graph.value(
                        "SELECT r #>> '{plan,operatorType}' FROM og_cypher(?, 'EXPLAIN CREATE (n) RETURN n') r",
                        graph.name()))
                .isEqualTo("ProduceResults");
    }

    @OnPlJava
    void viewsOfAStoredGraphCanBeGrantedAlone(TestGraph graph) {
        graph.run("CREATE INDEX FOR (p:Person) ON (p.no)");
        graph.run(PEOPLE);
        try (MappedSchema views = new MappedSchema(graph.server(), "SELECT");
                TestRole guest = graph.server().newRole()) {
            Function<String, List<String>> create =
                    arguments -> views.lines("SELECT og_create_view(" + arguments.replace("#", graph.name()) + ")");
            assertThat(create.apply("'owned', '#', $$MATCH (p:Person)-[:OWNS]->(t) WHERE p.born > date('1990-01-02') "
                            + "RETURN p.no AS no, p.born AS born, t.weight AS weight$$"))
                    .containsExactly("sql");
            assertThat(
                            create.apply(
                                    "'recent', '#', 'MATCH (p:Person) WHERE p.born < date() RETURN toUpper(p.name) AS name, [p.no] AS numbers'"))
                    .containsExactly("engine");
            views.script("GRANT USAGE ON SCHEMA @ TO ?; GRANT SELECT ON owned, recent TO ?".replace("?", guest.name()));

            assertThat(guest.sql("SELECT born + 1, weight / 2 FROM " + views.name() + ".owned WHERE no = 5"))
                    .containsExactly(List.of("1990-01-07", "1.25"));
            assertThat(guest.value("SELECT current_setting('pljava.debug', true)"))
                    .as("a setting of a started JVM")
                    .isNull();
            assertThat(views.lines("EXPLAIN SELECT * FROM owned WHERE no = 5").toString())
                    .contains("Index Cond", "= 5")
                    .doesNotContain("Seq Scan");
            assertThat(guest.sql("SELECT numbers[1] + 1 FROM " + views.name() + ".recent WHERE name = 'P7'"))
                    .containsExactly(List.of("8"));
            assertThatThrownBy(() -> guest.sql("SELECT og_cypher(?, 'MATCH (n) RETURN n')", graph.name()))
                    .hasMessageContaining("no right");
            String routine = views.lines("SELECT substring(pg_get_viewdef('recent') FROM 'ontograph_views_\\S+\\(\\)')")
                    .get(0);
            assertThatThrownBy(() -> guest.sql("SELECT " + routine))
                    .hasMessageContaining("permission denied for schema");

            graph.sql("SELECT og_rename_graph(?, ? || '_new')", graph.name(), graph.name());
            assertThat(views.lines("SELECT numbers FROM recent WHERE name = 'P7'"))
                    .containsExactly("{7}");
            graph.sql("SELECT og_rename_graph(? || '_new', ?)", graph.name(), graph.name());

            String uuid = "550e8400-e29b-41d4-a716-446655440000";
            graph.run("CREATE (:Badge {code: uuid('" + uuid + "')})");
            assertThat(create.apply("'badges', '#', 'MATCH (b:Badge) RETURN b.code AS code'"))
                    .containsExactly("sql");
            assertThat(views.lines("TABLE badges")).containsExactly(uuid);

            graph.run("MATCH (p:Person {no: 9}) SET p.no = 'nine'");
            assertThatThrownBy(() -> views.lines("SELECT sum(no) FROM owned"))
                    .hasMessageContaining("value of type STRING");
            assertThatThrownBy(() -> create.apply("'bad', '#', 'CREATE (n) RETURN n'"))
                    .hasMessageContaining("only reads");
            assertThatThrownBy(() -> create.apply("'bad', '#', 'RETURN $x'")).hasMessageContaining("parameter");
            views.script("SELECT og_drop_view('owned'), og_drop_view('recent'), og_drop_view('badges')");
            assertThat(views.lines("SELECT indexname FROM pg_indexes WHERE schemaname = '" + graph.schema()
                            + "' AND indexname ~ '^view_'"))
                    .isEmpty();
        }
    }

    @OnPlJava
    void aViewOfMappedTablesIsPlainSql(TestServer server) {
        try (MappedSchema shop = MappedSchema.shop(server)) {
            assertThat(
                            shop.lines(
                                    """
                            SELECT og_create_view('spending', '@', $$
                                MATCH (c:Customer)<-[:CUSTOMER]-(o)-[i:ITEM]->(p) WHERE o.placed >= datetime('2024-11-01')
                                RETURN c.id AS id, o.status AS status, sum(i.quantity * p.price) AS spent $$),
                                og_create_view('chains', '@', 'MATCH p = (c)-[:REFERRER*]->() RETURN c.name AS name, max(length(p)) AS depth', '{NULL, int4}')"""))
                    .containsExactly("sql | engine");
            assertThat(shop.lines("SELECT status, spent FROM spending WHERE id = 5 ORDER BY status"))
                    .containsExactly("paid | 104.90", "void | 49.00");
            assertThat(shop.lines("SELECT depth, pg_typeof(depth) FROM chains WHERE name = 'Hana'"))
                    .containsExactly("4 | integer");
            shop.script(
                    "SELECT og_drop_view('chains'); BEGIN; UPDATE customer SET name = 'Ann' WHERE id = 1; ALTER TABLE customer ADD age int DEFAULT 3");
            assertThat(
                            shop.lines(
                                    "SELECT * FROM og_query('@', 'MATCH (c:Customer {id: 1}) RETURN c.name, c.age') AS t (name text, age int)"))
                    .as("what the caller's own transaction has changed")
                    .containsExactly("Ann | 3");
            shop.script("ROLLBACK");
        }
    }
}
