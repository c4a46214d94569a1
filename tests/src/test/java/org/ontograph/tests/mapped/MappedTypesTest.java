package org.ontograph.tests.mapped;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.neo4j.driver.Record;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestRole;
import org.ontograph.tests.harness.TestServer;

/** Each SQL type has its Cypher value, on the mapped graph and in its stored copy. */
class MappedTypesTest {
    private record Example(String type, String sql, String cypher) {}

    private static final List<Example> EXAMPLES = Stream.of(
                    "int2 | -7 | -7",
                    "int8 | 9223372036854775807 | 9223372036854775807",
                    "numeric(18, 0) | 123456789012345678 | 123456789012345678",
                    "numeric(10, 2) | 9.9 | 9.9",
                    "numeric(10, 2) | 2 | 2.0",
                    "numeric | 12345678901234567890.123 | 1.2345678901234567e19",
                    "numeric | 0.1 | 0.1",
                    "numeric | 1e400 | 1.0 / 0",
                    "numeric | 1e-400 | 0.0",
                    "money | 1.5 | 1.5",
                    "float8 | 1 | 1.0",
                    "float8 | 1e18 | 1e18",
                    "float8 | '-0' | -0.0",
                    "float8 | '-Infinity' | -1.0 / 0",
                    "float4 | 0.1 | 0.1",
                    "positive | 3 | 3",
                    "bool | true | true",
                    "text | E'한\\001''?' | '한\\u0001\\'?'",
                    "char(4) | 'ab' | 'ab'",
                    "uuid | 'A0EEBC99-9C0B-4EF8-BB6D-6BB9BD380A11' | 'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11'",
                    "mood | 'glad' | 'glad'",
                    "inet | '10.0.0.1' | '10.0.0.1'",
                    "int4range | '[1,3]' | '[1,4)'",
                    "date | '2024-02-29' | date('2024-02-29')",
                    "date | '0044-03-15 BC' | date('-0043-03-15')",
                    "date | '12345-01-01' | date('+12345-01-01')",
                    "date | 'infinity' | date('+999999999-12-31')",
                    "timestamp | '2024-02-29 10:00:00.25' | localdatetime('2024-02-29T10:00:00.25')",
                    "timestamp | '-infinity' | localdatetime('-999999999-01-01T00:00')",
                    "timestamptz | '2024-02-29 10:00+09' | datetime('2024-02-29T01:00Z')",
                    "time | '10:30:00.000001' | localtime('10:30:00.000001')",
                    "time | '24:00' | localtime('23:59:59.999999999')",
                    "timetz | '10:30-03:30' | time('10:30-03:30')",
                    "interval | '1 year 2 days -1.5 seconds' | duration({months: 12, days: 2, milliseconds: -1500})",
                    "bytea | '\\x0107' | apoc.util.compress('\\u0001\\u0007', {compression: 'NONE'})",
                    "point | '(1, 2.5)' | point({x: 1, y: 2.5})",
                    "jsonb | '{\"a\": [1, 2.5], \"b\": {\"c\": true}}' | {a: [1, 2.5], b: {c: true}}",
                    "json | '\"text\"' | 'text'",
                    "json | '\"a\\u0000 \\\\u0000 \\\\\\u0000\"' | 'a\\u0000 \\\\' + 'u0000 \\\\' + '\\u0000'",
                    "json[] | ARRAY['\"\\u0000\"']::json[] | ['\\u0000']",
                    "pair | ROW(1, 'x') | {n: 1, s: 'x'}",
                    "int[] | '{{1, 2}, {3, 4}}' | [[1, 2], [3, 4]]",
                    "text[] | '{}' | []",
                    "mood[] | '{glad, sad}' | ['glad', 'sad']",
                    "numeric[] | '{1, 2.5}' | [1.0, 2.5]",
                    "date[] | '[0:0]={2024-02-29}' | [date('2024-02-29')]")
            .map(line -> line.split(" \\| "))
            .map(parts -> new Example(parts[0], parts[1], parts[2]))
            .toList();

    @OnBothHosts
    void valuesAreTheSameEverywhere(TestServer server) {
        try (MappedSchema schema = new MappedSchema(
                server,
                "CREATE TYPE mood AS ENUM ('sad', 'glad'); CREATE DOMAIN positive AS int CHECK (VALUE > 0); CREATE TYPE pair AS (n int, s text);"
                        + "CREATE TABLE t (id int PRIMARY KEY, "
                        + each(i -> "c" + i + " " + EXAMPLES.get(i).type()) + ");"
                        + "INSERT INTO t VALUES (1, "
                        + each(i -> EXAMPLES.get(i).sql()) + "); INSERT INTO t (id) VALUES (2)")) {
            schema.map();
            Record expected = schema.graph()
                    .run("RETURN " + each(i -> EXAMPLES.get(i).cypher() + " AS c" + i))
                    .get(0);
            for (String graph : List.of(schema.name(), schema.copyAs(server.owner()))) {
                Record projected = server.owner()
                        .run(graph, "MATCH (t:T {id: 1}) RETURN " + each(i -> "t.c" + i + " AS c" + i))
                        .get(0);
                List<Record> nodes = server.owner().run(graph, "MATCH (t:T) RETURN t ORDER BY t.id");
                Record found = server.owner()
                        .run(
                                graph,
                                "RETURN "
                                        + each(i -> "COUNT { (:T {c" + i + ": "
                                                + EXAMPLES.get(i).cypher() + "}) } AS c" + i))
                        .get(0);
                for (int i = 0; i < EXAMPLES.size(); i++) {
                    String subject = EXAMPLES.get(i) + " in " + graph;
                    assertThat(projected.get("c" + i)).as(subject).isEqualTo(expected.get("c" + i));
                    assertThat(nodes.get(0).get(0).get("c" + i)).as(subject).isEqualTo(expected.get("c" + i));
                    if (graph.equals(schema.name()) || !EXAMPLES.get(i).cypher().matches("(\\{|\\[\\[).*")) {
                        assertThat(found.get("c" + i).asInt()).as(subject).isOne();
                    }
                }
                assertThat(nodes.get(1).get(0).keys()).containsExactly("id");
            }
        }
    }

    @OnBothHosts
    void moneyKeysAreTheSameInEveryLocale(TestServer server) {
        try (MappedSchema schema = new MappedSchema(
                server,
                """
                CREATE TABLE coin (worth money PRIMARY KEY, n int);
                CREATE TABLE purse (coins money[] PRIMARY KEY, best money REFERENCES coin);
                SET lc_monetary = 'C';
                INSERT INTO coin SELECT n - 0.5, n FROM generate_series(-1500, 1500) n;
                INSERT INTO purse VALUES ('{1000.50, -2}', 1000.5)""")) {
            schema.map();
            for (String locale : localesAmong(server, "C", "de_DE.utf8", "ja_JP.utf8")) {
                try (TestRole role = server.newRole()) {
                    server.superuser().sql("ALTER ROLE " + role.name() + " SET lc_monetary = '" + locale + "'");
                    schema.admit(role);
                    schema.script("GRANT SELECT ON coin, purse TO " + role.name());
                    Function<String, List<String>> cypher = query -> MappedSchema.text(role.run(schema.name(), query));

                    String coin = cypher.apply("MATCH (c:Coin {n: 1001}) RETURN elementId(c)")
                            .get(0);
                    assertThat(coin).as(locale).endsWith(":1000.50");
                    String purse = cypher.apply(
                                    "MATCH (c:Coin) WHERE elementId(c) = '" + coin
                                            + "' WITH collect(c) AS coins UNWIND coins AS c MATCH (c)<--(p:Purse) RETURN elementId(p)")
                            .get(0);
                    assertThat(cypher.apply("MATCH (p:Purse)-->(c) WHERE elementId(p) = '" + purse + "' RETURN c.n"))
                            .containsExactly("1001");
                    assertThat(cypher.apply("MATCH (c) RETURN count(DISTINCT elementId(c))"))
                            .containsExactly("3002");
                }
            }
        }
    }

    /** Those that the server's system has. */
    private static List<String> localesAmong(TestServer server, String... locales) {
        return Stream.of(locales)
                .filter(locale -> catchThrowable(
                                () -> server.superuser().sql("SELECT set_config('lc_monetary', ?, true)", locale))
                        == null)
                .toList();
    }

    private static String each(IntFunction<String> part) {
        return IntStream.range(0, EXAMPLES.size()).mapToObj(part).collect(Collectors.joining(", "));
    }
}
