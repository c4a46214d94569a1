package org.ontograph.tests.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.ontograph.tests.harness.Project;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestHost;
import org.ontograph.tests.harness.TestRole;
import org.ontograph.tests.harness.TestServer;

/**
 * Runs each page's {@code sql} blocks as a superuser and its {@code cypher} blocks over Bolt, in order, starting from an
 * empty graph named {@code default}. A block marked {@code sql skip} or {@code cypher skip} is left out.
 */
class ManualTest {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^ *```(sql|cypher)\n(.*?)^ *```");
    private static final Pattern ONLY = Pattern.compile(System.getProperty("ontograph.only", ""));
    private static final String UNDEFINED_FUNCTION = "42883";

    @TestFactory
    Stream<DynamicTest> examplesRun() throws IOException {
        List<Path> pages = new ArrayList<>(List.of(Project.root().resolve("README.md")));
        try (Stream<Path> docs = Files.list(Project.root().resolve("docs"))) {
            docs.filter(page -> page.toString().endsWith(".md")).sorted().forEach(pages::add);
        }
        TestServer server = TestServer.create(TestHost.available().get(0));
        return pages.stream()
                .filter(Files::exists)
                .filter(page -> ONLY.matcher(page.getFileName().toString()).find())
                .map(page -> DynamicTest.dynamicTest(page.getFileName().toString(), () -> run(page, server)))
                .onClose(server::close);
    }

    private static void run(Path page, TestServer server) throws IOException, SQLException {
        TestRole superuser = server.superuser();
        String newestRole = superuser.value("SELECT max(oid) FROM pg_roles");
        TestGraph graph = server.newGraph("default");
        try (Connection connection = server.admin();
                Statement sql = connection.createStatement()) {
            for (MatchResult block :
                    BLOCK.matcher(Files.readString(page)).results().toList()) {
                try {
                    if (block.group(1).equals("sql")) {
                        sql.execute(block.group(2));
                    } else {
                        Arrays.stream(block.group(2).strip().split(";\\s*\n")).forEach(graph::run);
                    }
                } catch (SQLException | RuntimeException e) {
                    Assumptions.assumeFalse(
                            server.host() == TestHost.LISTENER
                                    && e instanceof SQLException failure
                                    && UNDEFINED_FUNCTION.equals(failure.getSQLState()),
                            "the rest of the page needs PL/Java");
                    throw new AssertionError(block.group(2) + e.getMessage(), e);
                }
            }
        } finally {
            cleanUp(superuser, newestRole);
        }
    }

    private static void cleanUp(TestRole superuser, String newestRole) {
        superuser.sql("SELECT og_drop_graph(name, cascade => true) FROM ontograph.graph");
        superuser.sql("TRUNCATE ontograph.setting, ontograph.role_limit");
        superuser
                .sql(
                        """
                        SELECT format('DROP TABLE IF EXISTS %I CASCADE', tablename) FROM pg_tables WHERE schemaname = 'public'
                        UNION ALL
                        SELECT format('DROP OWNED BY %1$I; DROP ROLE %1$I', rolname) FROM pg_roles WHERE oid > ?::oid""",
                        newestRole)
                .forEach(row -> superuser.sql(row.get(0)));
    }
}
