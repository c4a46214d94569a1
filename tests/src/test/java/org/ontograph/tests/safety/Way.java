package org.ontograph.tests.safety;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.List;
import org.assertj.core.api.AbstractThrowableAssert;
import org.neo4j.driver.exceptions.Neo4jException;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestHost;
import org.ontograph.tests.harness.TestRole;

/** A way for a role to run Cypher. */
enum Way {
    BOLT {
        @Override
        int countRows(TestRole role, TestGraph graph, String cypher) {
            return role.run(graph.name(), cypher).size();
        }
    },
    SQL {
        @Override
        int countRows(TestRole role, TestGraph graph, String cypher) {
            return Integer.parseInt(role.value("SELECT count(*) FROM og_cypher(?, ?)", graph.name(), cypher));
        }
    };

    static List<Way> to(TestGraph graph) {
        return graph.server().host() == TestHost.PLJAVA ? List.of(BOLT, SQL) : List.of(BOLT);
    }

    abstract int countRows(TestRole role, TestGraph graph, String cypher);

    /** Asserts that the statement fails with a status code that matches. */
    AbstractThrowableAssert<?, ?> assertFails(TestRole role, TestGraph graph, String cypher, String codePattern) {
        String shown = this + ": " + cypher.substring(0, Math.min(100, cypher.length()));
        Throwable failure = catchThrowable(() -> countRows(role, graph, cypher));
        assertThat(failure).as(shown).isNotNull();
        String code = failure instanceof Neo4jException neo4j ? neo4j.code() : "";
        assertThat(code + " " + failure.getMessage()).as(shown).containsPattern("Neo\\.\\S+\\.(" + codePattern + ")");
        return assertThat(failure).as(shown);
    }
}
