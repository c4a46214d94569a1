package org.ontograph.tests.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.StringReader;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestHost;
import org.ontograph.tests.harness.TestServer;
import org.postgresql.PGConnection;

/** What the triggers do for writes that never pass through the engine. */
class PlainSqlTest {
    private final TestGraph graph = TestServer.of(TestHost.LISTENER).newGraph();
    private final String schema = graph.schema();

    @AfterEach
    void close() {
        graph.close();
    }

    @Test
    void nothingIsLeftDangling() throws SQLException {
        sql("INSERT INTO @.node DEFAULT VALUES; INSERT INTO @.relationship (source, type, target) VALUES (0, 'R', 0)");
        Map.of(
                        "DELETE FROM @.node", "still has relationships",
                        "TRUNCATE @.node", "still has relationships",
                        "UPDATE @.node SET id = 7", "Only labels and properties",
                        "UPDATE @.relationship SET target = 7", "Only labels and properties")
                .forEach((statement, message) ->
                        assertThatThrownBy(() -> sql(statement)).hasMessageContaining(message));
        try (Connection connection = graph.connect()) {
            assertThatThrownBy(() -> connection
                            .unwrap(PGConnection.class)
                            .getCopyAPI()
                            .copyIn(
                                    "COPY " + schema + ".relationship (source, type, target) FROM STDIN",
                                    new StringReader("0\tR\t0\n0\tR\t7\n")))
                    .hasMessageContaining("Node with id 7 does not exist");
        }
        sql("TRUNCATE @.node, @.relationship");
        assertThat(sql("SELECT entity FROM @.change WHERE operation = 'TRUNCATE'"))
                .hasSize(2);
    }

    @Test
    void theChangeLogHasRangesOfIdsForEachStatement() {
        sql("INSERT INTO @.node DEFAULT VALUES; DELETE FROM @.node WHERE id = 9");
        sql("INSERT INTO @.node (labels) SELECT '{A}' FROM generate_series(1, 5000)");
        sql("UPDATE @.node SET labels = '{B}' WHERE id IN (1, 2, 7)");
        assertThat(sql("SELECT operation, ids, names FROM @.change ORDER BY xid"))
                .containsExactly(
                        List.of("INSERT", "{[0,1)}", "{}"),
                        List.of("INSERT", "{[1,5001)}", "{A}"),
                        List.of("UPDATE", "{[1,3),[7,8)}", "{B}"));
    }

    @Test
    void writersPruneTheChangeLogAndLeaveAWatermark() {
        sql("INSERT INTO @.node DEFAULT VALUES");
        sql("INSERT INTO @.change (xid, part, links) VALUES (pg_current_xact_id(), 1, repeat('x', 9000000)::bytea)");
        sql(
                """
                DO $$ BEGIN
                    FOR write IN 1 .. 200 LOOP
                        INSERT INTO @.relationship (source, type, target) SELECT 0, 'R', 0 FROM generate_series(1, 5000);
                        COMMIT;
                        EXIT WHEN EXISTS (SELECT FROM @.change WHERE operation = 'PRUNE');
                    END LOOP;
                END $$""");
        assertThat(sql("SELECT min(xid)::text::int8 >= max(lower(ids)) FILTER (WHERE operation = 'PRUNE'),"
                        + " count(*) FILTER (WHERE entity = 'node') FROM @.change"))
                .containsExactly(List.of("t", "0"));
    }

    private List<List<String>> sql(String statement) {
        return graph.sql(statement.replace("@", schema));
    }
}
