package org.ontograph.tests.mapped;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.store.GraphSession;
import org.ontograph.store.Store;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.SqlClient;
import org.ontograph.tests.harness.TestRole;
import org.ontograph.tests.harness.TestServer;

/** With og_map_pack, deep traversals run in memory, and still see every write. */
class PackedTablesTest {
    private static final String REACH = "MATCH (:Stop {id: 1})-[:LINK|NEXT*]->(s) RETURN count(DISTINCT s)";

    @OnBothHosts
    void packingTakesLongKeysAndFollowsARenamedEnumValue(TestServer server) {
        try (MappedSchema schema = new MappedSchema(
                        server,
                        """
                CREATE TYPE mood AS ENUM ('sad', 'glad');
                CREATE TABLE state (mood mood PRIMARY KEY, next mood REFERENCES state);
                INSERT INTO state VALUES ('glad', NULL), ('sad', 'glad');
                CREATE TABLE page (url text PRIMARY KEY);
                CREATE TABLE link (a text REFERENCES page, b text REFERENCES page, PRIMARY KEY (a, b));
                INSERT INTO page SELECT lpad(i::text, 1000) FROM generate_series(1, 140) i;
                INSERT INTO link SELECT a.url, b.url FROM page a, page b""");
                TestRole reader = server.newRole()) {
            schema.map();
            schema.admit(reader);
            schema.script("GRANT SELECT ON state, page, link TO " + reader.name() + "; SELECT og_map_pack('@')");
            server.superuser().sql("ALTER ROLE " + reader.name() + " SET ontograph.cache = eager");
            Function<String, List<String>> ask = query -> MappedSchema.text(reader.run(schema.name(), query));
            assertThat(ask.apply("MATCH (s:Page) WITH s LIMIT 1 MATCH (s)-[:LINK*]->(p) RETURN count(DISTINCT p)"))
                    .containsExactly("140");

            String after = "MATCH (:State {mood: '%s'})-[:NEXT*]->(s) RETURN s.mood";
            assertThat(ask.apply(after.formatted("sad"))).containsExactly("glad");
            schema.script("ALTER TYPE mood RENAME VALUE 'sad' TO 'blue'");
            assertThat(ask.apply(after.formatted("blue"))).containsExactly("glad");
        }
    }

    @OnBothHosts
    void traversalsNeedNoSqlAndStayCurrent(TestServer server) {
        try (MappedSchema schema = new MappedSchema(
                        server,
                        """
                        CREATE TABLE stop (id int PRIMARY KEY, next_id int REFERENCES stop);
                        CREATE TABLE link (a int REFERENCES stop, b int REFERENCES stop, km int, PRIMARY KEY (a, b));
                        INSERT INTO stop SELECT i, CASE WHEN i % 2 = 0 THEN i + 1 END FROM generate_series(1, 41) i;
                        INSERT INTO link SELECT i, i + 1, i FROM generate_series(1, 40, 2) i""");
                TestRole reader = server.newRole();
                SqlClient writer = new SqlClient(server.owner().login())) {
            schema.map();
            schema.admit(reader);
            schema.script("GRANT SELECT ON stop, link TO " + reader.name());
            server.superuser().sql("ALTER ROLE " + reader.name() + " SET ontograph.cache = eager");
            Function<String, List<String>> ask = query -> MappedSchema.text(reader.run(schema.name(), query));
            assertThat(statements(reader, schema)).isGreaterThan(40);

            assertThat(schema.lines("SELECT * FROM og_map_pack('@')"))
                    .containsExactly("link | t | null", "stop | t | null");
            assertThat(ask.apply(REACH)).containsExactly("40");
            assertThat(statements(reader, schema)).isLessThan(3);
            assertThat(
                            ask.apply(
                                    "MATCH p = shortestPath((:Stop {id: 6})-[*]-(:Stop {id: 3})) RETURN [r IN relationships(p) | [type(r), r.km]]"))
                    .containsExactly("[[LINK, 5], [NEXT, NULL], [LINK, 3]]");

            String link = schema.name() + ".link";
            writer.sql("BEGIN; DELETE FROM " + link + " WHERE a = 31");
            schema.script("DELETE FROM link WHERE a = 39");
            assertThat(ask.apply(REACH)).containsExactly("38");
            writer.sql("COMMIT");
            assertThat(ask.apply(REACH)).containsExactly("30");
            schema.script("ALTER TABLE stop DISABLE TRIGGER USER; UPDATE stop SET next_id = NULL WHERE id = 20");
            assertThat(ask.apply(REACH)).containsExactly("19");
            schema.script("TRUNCATE link; ALTER TABLE link DROP km");
            assertThat(ask.apply(REACH)).containsExactly("0");

            schema.script("SELECT og_drop_graph('@')");
            assertThat(
                            schema.lines(
                                    "SELECT FROM pg_trigger WHERE tgrelid IN ('stop'::regclass, 'link'::regclass) AND NOT tgisinternal"))
                    .isEmpty();
        }
    }

    /** How many statements a walk along the whole line sends, once an earlier one has had the chance to pack. */
    private static long statements(TestRole reader, MappedSchema schema) {
        try (SqlClient client = new SqlClient(reader.login())) {
            Store store = new Store(client.connection(), () -> Path.of("unused"), List.of());
            walk(store, schema);
            return walk(store, schema);
        }
    }

    private static long walk(Store store, MappedSchema schema) {
        try (GraphSession graph = store.open(schema.name(), false, Guard.NONE)) {
            long[] frontier = {graph.scanNodes(List.of("Stop")).next().get(0).id()};
            while (frontier.length > 0) {
                frontier = graph.neighbours(frontier, Direction.OUTGOING, List.of());
            }
            return graph.roundTrips();
        }
    }
}
