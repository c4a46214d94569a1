package org.ontograph.tests.search;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.ontograph.tests.harness.TestGraph;

/** Shows whether a search goes through HNSW, by PostgreSQL's own count of index scans. */
final class HnswUse {
    private HnswUse() {}

    static long scansDuringSearch(TestGraph graph, String index, int width, String vector) throws SQLException {
        String entries = Searches.entries(graph, index);
        try (Connection connection = graph.connect();
                Statement statement = connection.createStatement()) {
            connection.setAutoCommit(false);
            statement.execute(
                    "SELECT * FROM " + entries + "_nearest(ontograph.parse_vector('" + vector + "'), 10, NULL)");
            try (ResultSet scans = statement.executeQuery(
                    "SELECT pg_stat_get_xact_numscans('" + entries + "_hnsw_" + width + "'::regclass)")) {
                scans.next();
                return scans.getLong(1);
            }
        }
    }
}
