package org.ontograph.tests.pushdown;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;

class IndexOrderTest {
    private static final String VALUES =
            """
            [null, null, 1, 1.0, 1, 0, -0.0, -7, 2.5, 9007199254740993, 9007199254740992.0, 1e30, 1e31, 0.0 / 0, -1.0 / 0,
             '', 'a', 'a', 'B', '😀', $long + 'b', $long + 'a', true, false, [], [2], [1, 3], [1, 2], ['a'],
             date('2020-01-01'), date({year: 20000}), date({year: -5}), datetime('2020-01-01T10:00+02:00'),
             datetime('2020-01-01T09:00Z'), localtime('10:00'), time('10:00+02:00'), duration('P1M'), duration('P20D'),
             point({x: 2, y: 1}), point({x: 1, y: 2})]""";

    @OnBothHosts
    void theStartOfAnIndexHasWhatSortingEverythingPutsFirst(TestGraph graph) {
        graph.run("CREATE INDEX FOR (n:Indexed) ON (n.value)");
        graph.run(
                "WITH " + VALUES + " AS values UNWIND range(0, size(values) - 1) AS id"
                        + " CREATE (:Indexed:Plain {id: id, value: values[id]})",
                Map.of("long", "x".repeat(250)));
        for (String condition : List.of("", "WHERE n.value IS NOT NULL", "WHERE n.value >= 0", "WHERE n.value < 'b'")) {
            for (String order : List.of("n.value, n.id DESC", "n.value DESC, n.id")) {
                for (int limit = 0; limit <= 40; limit++) {
                    String query = "MATCH (n:%s) " + condition + " RETURN n.id ORDER BY " + order + " LIMIT $limit";
                    assertThat(graph.run(query.formatted("Indexed"), Map.of("limit", limit)))
                            .as(query + " " + limit)
                            .isEqualTo(graph.run(query.formatted("Plain"), Map.of("limit", limit)));
                }
            }
        }
    }
}
