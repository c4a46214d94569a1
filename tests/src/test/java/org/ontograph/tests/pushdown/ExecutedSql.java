package org.ontograph.tests.pushdown;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ontograph.tests.harness.Eventually;
import org.ontograph.tests.harness.TestCluster;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;

/** A role whose SQL statements PostgreSQL logs, each with the plan that it ran and the rows that this read. */
final class ExecutedSql implements AutoCloseable {
    private static final Pattern LOGGED_PLAN = Pattern.compile("plan:\\n(?:\\t.*+\\n)++");

    private final TestGraph graph;
    private final TestRole role;
    private final Path log = TestCluster.get().cluster().log();

    ExecutedSql(TestGraph graph) {
        this.graph = graph;
        role = graph.server().newRole();
        graph.sql("SELECT og_grant(?, ?::name, 'read')", graph.name(), role.name());
        Stream.of(
                        "ontograph.cache = off",
                        "session_preload_libraries = auto_explain",
                        "auto_explain.log_min_duration = 0",
                        "auto_explain.log_analyze = on",
                        "auto_explain.log_nested_statements = on")
                .forEach(setting -> graph.server().superuser().sql("ALTER ROLE " + role.name() + " SET " + setting));
    }

    TestRole role() {
        return role;
    }

    /** The plans of the statements that read nodes or relationships, once the catalog and the vocabulary are known. */
    List<String> plansOf(String query) throws IOException {
        runToTheEnd(query);
        int before = (int) Files.size(log);
        runToTheEnd(query);
        byte[] logged = Files.readAllBytes(log);
        return LOGGED_PLAN
                .matcher(new String(logged, before, logged.length - before, UTF_8))
                .results()
                .map(MatchResult::group)
                .filter(plan -> plan.contains(graph.schema()))
                .filter(plan -> plan.contains(" on node ") || plan.contains(" on relationship "))
                .toList();
    }

    /** A plan is logged when its transaction ends, which for a read may be after the client has its answer. */
    private void runToTheEnd(String query) {
        role.run(graph.name(), query);
        Eventually.holds("the role's transactions have ended", () -> graph.server()
                .superuser()
                .sql("SELECT FROM pg_stat_activity WHERE usename = ? AND state <> 'idle'", role.name())
                .isEmpty());
    }

    @Override
    public void close() {
        role.close();
    }
}
