package org.ontograph.tests.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.ontograph.cli.postgres.Login;
import org.ontograph.cli.postgres.Program;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.OnPlJava;
import org.ontograph.tests.harness.Project;
import org.ontograph.tests.harness.SqlClient;
import org.ontograph.tests.harness.TestCluster;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestHost;
import org.ontograph.tests.harness.TestRole;
import org.ontograph.tests.harness.TestServer;

/** What the user has built on a graph, or beside it, is theirs. */
class UsersObjectsTest {
    @OnBothHosts
    void keepAGraphFromBeingDropped(TestServer server) {
        TestGraph graph = server.newGraph();
        String schema = graph.schema();
        graph.run("CREATE FULLTEXT INDEX words FOR (n:Thing) ON EACH [n.text]");
        graph.sql(
                """
                CREATE SCHEMA %1$s_app;
                CREATE VIEW %1$s_app.names AS SELECT properties FROM %1$s.node;
                CREATE TABLE %1$s_app.orders (buyer int8 CONSTRAINT known REFERENCES %1$s.node);
                CREATE TABLE %1$s.notes ();
                CREATE FUNCTION %1$s.one() RETURNS int4 RETURN 1;
                CREATE INDEX attached ON %1$s.node (labels)"""
                        .formatted(schema));
        assertThatThrownBy(() -> graph.sql("SELECT og_drop_graph(?)", graph.name()))
                .hasMessageContaining(
                        ": constraint known on table %1$s_app.orders, function %1$s.one(), table %1$s.notes, view %1$s_app.names. ",
                        schema);
        assertThatThrownBy(() -> graph.run("DROP DATABASE " + graph.name()))
                .hasMessageContaining("Other objects depend on");

        graph.sql("SELECT og_drop_graph(?, cascade => true)", graph.name());
        assertThat(graph.sql(
                        "SELECT table_name FROM information_schema.tables WHERE table_schema IN (?, ? || '_app')",
                        schema,
                        schema))
                .containsExactly(List.of("orders"));
    }

    @OnBothHosts
    void keepOntographFromBeingUninstalled(TestHost host) {
        try (TestServer server = TestServer.create(host)) {
            TestRole superuser = server.superuser();
            server.newGraph("shop");
            superuser.sql(
                    """
                    CREATE FUNCTION og_cypher_of_mine() RETURNS int8 LANGUAGE sql AS 'SELECT count(*) FROM ontograph.graph';
                    CREATE VIEW summary AS SELECT og_schema('shop');
                    CREATE VIEW names AS SELECT properties FROM graph_shop.node;
                    CREATE TABLE ontograph.strayed ()""");
            Program uninstall = TestCluster.get()
                    .psql(superuser.login())
                    .with("--set=drop_graphs=on", "--file=" + Project.root().resolve("uninstall.sql"));
            assertThatThrownBy(uninstall::run)
                    .hasMessageContaining(": table ontograph.strayed, view public.names, view public.summary. ");

            TestCluster.get().install(superuser.login(), "host=listener");
            uninstall.with("--set=cascade=on").run();
            assertThat(superuser.sql("SELECT proname FROM pg_proc WHERE proname LIKE 'og\\_%'"))
                    .containsExactly(List.of("og_cypher_of_mine"));
        }
    }

    @Test
    void areNotReplacedByTheInstall() {
        Login login = TestCluster.get().newDatabase(TestHost.LISTENER);
        SqlClient.once(login, "CREATE FUNCTION og_revoke(graph text, role text) RETURNS void LANGUAGE sql AS ''");
        assertThatThrownBy(() -> TestCluster.get().install(login, "host=listener"))
                .hasMessageContaining("rename them: public.og_revoke(text,text)");
    }

    @OnBothHosts
    void aTriggerSeesItsOwnSearchPath(TestGraph graph, TestServer server) {
        try (TestRole writer = server.newRole()) {
            server.superuser()
                    .sql(
                            """
                    CREATE SCHEMA AUTHORIZATION %2$s CREATE TABLE audit (operation text);
                    CREATE FUNCTION %2$s.audit() RETURNS trigger LANGUAGE plpgsql
                        AS 'BEGIN INSERT INTO audit VALUES (TG_OP); RETURN NULL; END';
                    CREATE TRIGGER audit AFTER INSERT OR UPDATE OR DELETE ON %1$s FOR EACH ROW EXECUTE FUNCTION %2$s.audit()"""
                                    .formatted(graph.table("node"), writer.name()));
            graph.sql("SELECT og_grant(?, ?, 'write')", graph.name(), writer.name());
            graph.run("CREATE CONSTRAINT FOR (n:Thing) REQUIRE n.code IS UNIQUE");
            for (String statement : List.of("MERGE (:Thing {code: 1})", "MATCH (n) SET n.code = 2")) {
                writer.run(graph.name(), statement);
            }
            if (server.host() == TestHost.PLJAVA) {
                writer.sql("SELECT og_cypher(?, 'MATCH (n) DELETE n')", graph.name());
            } else {
                writer.run(graph.name(), "MATCH (n) DELETE n");
            }
            assertThat(writer.value("SELECT string_agg(operation, ' ') FROM audit"))
                    .isEqualTo("INSERT UPDATE DELETE");
        }
    }

    @OnPlJava
    void aDefinersEngineIgnoresTemporaryTypes(TestGraph graph, TestServer server) {
        graph.run("CREATE (:Thing {name: 'a'})");
        graph.sql(
                """
                CREATE FUNCTION %s.things() RETURNS jsonb SECURITY DEFINER
                RETURN og_cypher_json('%s', 'MATCH (n:Thing) RETURN n.name AS name')"""
                        .formatted(graph.schema(), graph.name()));
        try (SqlClient caller = new SqlClient(server.superuser().login())) {
            caller.sql("CREATE DOMAIN pg_temp.text AS int4; CREATE TEMPORARY TABLE pg_class ()");
            assertThat(caller.sql("SELECT " + graph.schema() + ".things(), current_setting('search_path')"))
                    .containsExactly(List.of("[{\"name\": \"a\"}]", "\"$user\", public"));
        }
    }
}
