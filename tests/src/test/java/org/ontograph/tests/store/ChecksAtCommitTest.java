package org.ontograph.tests.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ontograph.tests.store.Writers.number;

import java.util.List;
import org.neo4j.driver.Session;
import org.neo4j.driver.Transaction;
import org.neo4j.driver.exceptions.ClientException;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;

/** What a later statement of an explicit transaction may mend. */
class ChecksAtCommitTest {
    private static final String DELETE = "MATCH (n:Gone) DELETE n";

    @OnBothHosts
    void aDeletedNodesRelationshipsMustBeGoneByTheCommit(TestGraph graph) {
        graph.run("CREATE (:Gone)-[:TO]->(:Kept)");
        assertCommitFails(graph, DELETE, "still has relationships");
        assertThatThrownBy(() -> graph.run(DELETE)).hasMessageContaining("still has relationships");

        try (Session session = graph.session();
                Transaction transaction = session.beginTransaction()) {
            transaction.run(DELETE).consume();
            assertThat(transaction.run("MATCH (n) RETURN labels(n)").list(row -> row.get(0)
                            .asList()))
                    .containsExactly(List.of("Kept"));
            assertThat(transaction.run("MATCH (:Kept)<-[r]-(n) RETURN r, n").list())
                    .hasSizeLessThan(2);
            transaction.run("MATCH (:Kept)<-[r]-() DELETE r").consume();
            transaction.commit();
        }
        assertThat(number(graph, "RETURN COUNT { () } + COUNT { ()-->() }")).isEqualTo(1);
        assertThat(graph.sql("SELECT * FROM og_check_integrity(?)", graph.name()))
                .isEmpty();
    }

    @OnBothHosts
    void aRequiredPropertyMustBeThereByTheCommit(TestGraph graph) {
        graph.run("CREATE CONSTRAINT FOR (n:Named) REQUIRE n.name IS NOT NULL");
        graph.run("CREATE CONSTRAINT FOR (n:Named) REQUIRE n.name IS :: STRING");
        assertCommitFails(graph, "CREATE (:Named)", "must have the property `name`");

        try (Session session = graph.session()) {
            session.executeWriteWithoutResult(transaction -> {
                transaction.run("CREATE (:Named)").consume();
                transaction.run("MATCH (n:Named) SET n.name = 'late'").consume();
            });
            try (Transaction transaction = session.beginTransaction()) {
                assertThatThrownBy(() -> transaction
                                .run("CREATE (:Named), (:Named {name: 1})")
                                .consume())
                        .hasMessageContaining("to be of type");
            }
        }
        assertThat(number(graph, "RETURN COUNT { (:Named) }")).isEqualTo(1);
    }

    private static void assertCommitFails(TestGraph graph, String statement, String message) {
        try (Session session = graph.session();
                Transaction transaction = session.beginTransaction()) {
            transaction.run(statement).consume();
            assertThatThrownBy(transaction::commit)
                    .hasMessageContaining(message)
                    .isInstanceOfSatisfying(ClientException.class, failure -> assertThat(failure.code())
                            .isEqualTo("Neo.ClientError.Schema.ConstraintValidationFailed"));
        }
    }
}
