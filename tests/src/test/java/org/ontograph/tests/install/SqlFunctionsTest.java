package org.ontograph.tests.install;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.Project;
import org.ontograph.tests.harness.TestGraph;

/** Rules that every SQL function of the product keeps, those of a graph too. */
class SqlFunctionsTest {
    private static final String OURS =
            """
            SELECT p.oid::regprocedure FROM pg_proc p JOIN pg_namespace n ON n.oid = p.pronamespace
            WHERE (n.nspname IN ('ontograph', ontograph.schema_of(?)) OR n.nspname = 'public' AND proname LIKE 'og\\_%')
            """;

    @OnBothHosts
    void eachHasAComment(TestGraph graph) {
        assertThat(graph.sql(OURS, graph.name())).hasSizeGreaterThan(20);
        assertThat(graph.sql(OURS + "AND obj_description(p.oid, 'pg_proc') IS NULL", graph.name()))
                .isEmpty();
    }

    /** A standard SQL body is bound when it is created, and what runs a statement leaves the caller's path to triggers. */
    @OnBothHosts
    void eachHasAFixedSearchPath(TestGraph graph) {
        assertThat(graph.sql(
                        OURS
                                + """
                        AND prosqlbody IS NULL AND (prosecdef OR proname NOT IN ('og_cypher', 'og_query', 'og_algorithm', 'og_cypher_in_transactions',
                            'array_from', 'rows_from', 'call_engine', 'answer_sql', 'answer_bolt', 'read_on', 'attempt', 'run_planned',
                            'run_scanning', 'run_nearest', 'may_update'))
                        AND NOT EXISTS (SELECT FROM unnest(proconfig) c WHERE c ~ '^search_path=.*pg_temp$')""",
                        graph.name()))
                .isEmpty();
    }

    @OnBothHosts
    void eachPublicOneIsInTheManual(TestGraph graph) throws IOException {
        StringBuilder manual = new StringBuilder();
        try (Stream<Path> pages = Files.list(Project.root().resolve("docs"))) {
            for (Path page :
                    pages.filter(file -> file.toString().endsWith(".md")).toList()) {
                manual.append(Files.readString(page));
            }
        }
        assertThat(graph.sql("SELECT proname FROM pg_proc WHERE proname LIKE 'og\\_%'").stream()
                        .map(row -> row.get(0))
                        .filter(name -> manual.indexOf(name) < 0))
                .isEmpty();
    }
}
