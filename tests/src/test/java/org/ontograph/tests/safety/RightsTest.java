package org.ontograph.tests.safety;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.OnPlJava;
import org.ontograph.tests.harness.SqlClient;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestHost;
import org.ontograph.tests.harness.TestRole;
import org.ontograph.tests.harness.TestServer;

class RightsTest {
    private static final String READ = "MATCH (n:Note) RETURN n";
    private static final String WRITE = "CREATE (:Other)-[:TO]->({v: [i IN range(1, 300) | i / 3.0]})";
    private static final String SCHEMA = "CREATE INDEX IF NOT EXISTS FOR (n:Note) ON (n.text)";

    @OnBothHosts
    void eachLevelAllowsWhatItNamesAndNoMore(TestGraph graph, TestServer server) {
        graph.run("CREATE (:Note {text: 'a'})");
        try (TestRole role = server.newRole();
                TestGraph other = server.newGraph()) {
            assertAllowed(role, graph, 0);
            List<String> levels = List.of("read", "write", "schema");
            for (String level : levels) {
                graph.sql("SELECT og_grant(?, ?, ?)", graph.name(), role.name(), level);
                assertAllowed(role, graph, levels.indexOf(level) + 1);
            }
            assertAllowed(role, other, 0);
            assertRefused(role, "SELECT og_drop_graph('" + graph.name() + "')");
            assertRefused(role, "SELECT og_grant('" + graph.name() + "', 'public', 'read')");

            graph.sql("SELECT og_revoke(?, ?)", graph.name(), role.name());
            assertAllowed(role, graph, 0);
        }
    }

    @OnBothHosts
    void aNewRoleCanChangeNothingAndReadNoSecret(TestServer server) {
        server.installer().sql("SELECT og_set_setting('genai.token', 'hush')");
        try (TestRole role = server.newRole()) {
            assertRefused(role, "SELECT og_create_graph('mine')");
            assertRefused(role, "SELECT og_set_setting('genai.enabled', 'on')");
            assertRefused(role, "SELECT og_set_limits(current_user)");
            assertRefused(role, "DELETE FROM ontograph.role_limit");
            assertRefused(role, "DELETE FROM ontograph.setting");
            assertThat(role.value("SELECT ontograph.setting('genai.token')")).isNull();
            if (server.host() == TestHost.PLJAVA) {
                assertRefused(role, "SELECT ontograph.embed('{}')");
                assertRefused(role, "SELECT ontograph.call_endpoint('{}')");
                assertRefused(role, "SELECT ontograph.remove_server_files('ontograph', '')");
                assertRefused(role, "SELECT sqlj.set_classpath('ontograph', '')");
                assertRefused(role, "TABLE ontograph.secret");
                server.superuser().sql("GRANT pg_read_all_data TO " + role.name());
                assertThat(role.sql("TABLE ontograph.secret")).isEmpty();
            }
        } finally {
            server.installer().sql("SELECT og_set_setting('genai.token', NULL)");
        }
    }

    @OnBothHosts
    void settingsAreChecked(TestServer server) {
        TestRole installer = server.installer();
        assertThatThrownBy(() -> installer.sql("SELECT og_set_setting('genai.modle', 'x')"))
                .hasMessageContaining("genai.model");
        assertThatThrownBy(() -> installer.sql("SELECT og_set_setting('genai.enabled', 'yes')"))
                .hasMessageContaining("must be on or off");
        assertThatThrownBy(() -> installer.sql("SELECT og_set_setting('genai.token', ?)", "hush\n"))
                .hasMessageNotContaining("hush");
    }

    @OnBothHosts
    void onlyTheInstallerOpensAFolder(TestServer server) {
        try (TestRole deputy = server.newRole()) {
            server.installer().sql("GRANT EXECUTE ON FUNCTION og_set_setting TO " + deputy.name());
            deputy.sql("SELECT og_set_setting('genai.model', NULL)");
            assertRefused(deputy, "SELECT og_set_setting('import.folder', '/srv/import')");
        }
    }

    @OnPlJava
    void aNewRoleCannotDeclareAFunctionInJava(TestServer server) {
        try (TestRole role = server.newRole()) {
            assertThat(
                            role.sql(
                                    "SELECT lanname FROM pg_language WHERE lanpltrusted AND has_language_privilege(oid, 'USAGE')"))
                    .containsExactlyInAnyOrder(List.of("sql"), List.of("plpgsql"));
        }
    }

    private static void assertAllowed(TestRole role, TestGraph graph, int level) {
        List<String> statements = List.of(READ, WRITE, SCHEMA);
        for (Way way : Way.to(graph)) {
            statements.subList(0, level).forEach(statement -> way.countRows(role, graph, statement));
            statements.subList(level, 3).forEach(statement -> way.assertFails(role, graph, statement, "Forbidden"));
        }
    }

    private static void assertRefused(TestRole role, String sql) {
        assertThatThrownBy(() -> role.sql(sql))
                .as(sql)
                .isInstanceOfSatisfying(SqlClient.Failure.class, failure -> assertThat(failure.sqlState())
                        .isEqualTo("42501"));
    }
}
