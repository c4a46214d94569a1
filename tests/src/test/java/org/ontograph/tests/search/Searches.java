package org.ontograph.tests.search;

import java.util.List;
import org.neo4j.driver.Record;
import org.ontograph.tests.harness.TestGraph;

/** What the search tests share. */
final class Searches {
    private Searches() {}

    /** The first column, as integers. */
    static List<Integer> numbers(List<Record> rows) {
        return rows.stream().map(row -> row.get(0).asInt()).toList();
    }

    /** The first column. */
    static List<String> column(List<List<String>> rows) {
        return rows.stream().map(row -> row.get(0)).toList();
    }

    /** The SQL name of an index's table. */
    static String entries(TestGraph graph, String index) {
        return graph.table(graph.value(
                "SELECT 'search_' || id FROM " + graph.table("index_definition") + " WHERE name = ?", index));
    }
}
