package org.ontograph.tests.compat;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;

class CheapestPathTest {
    private static final int NODES = 14;

    @OnBothHosts
    void agreesWithFloydWarshall(TestGraph graph) {
        Random random = new Random(7);
        double[][] least = new double[NODES][NODES];
        for (int node = 0; node < NODES; node++) {
            Arrays.fill(least[node], Double.POSITIVE_INFINITY);
            least[node][node] = 0;
        }
        List<List<Integer>> roads = Stream.generate(
                        () -> List.of(random.nextInt(NODES), random.nextInt(NODES), random.nextInt(9)))
                .limit(2L * NODES)
                .toList();
        roads.forEach(road -> least[road.get(0)][road.get(1)] = Math.min(least[road.get(0)][road.get(1)], road.get(2)));
        List<String> expected = new ArrayList<>();
        for (int via = 0; via < NODES; via++) {
            for (double[] from : least) {
                for (int to = 0; to < NODES; to++) {
                    from[to] = Math.min(from[to], from[via] + least[via][to]);
                }
            }
        }
        for (int from = 0; from < NODES; from++) {
            for (int to = 0; to < NODES; to++) {
                if (Double.isFinite(least[from][to])) {
                    expected.add(
                            List.of(from, to, least[from][to], least[from][to]).toString());
                }
            }
        }
        graph.run(
                """
                UNWIND range(0, $nodes - 1) AS id CREATE (town {id: id}) WITH collect(town) AS towns
                UNWIND $roads AS road WITH towns[road[0]] AS a, towns[road[1]] AS b, road CREATE (a)-[:ROAD {km: road[2]}]->(b)""",
                Map.of("nodes", NODES, "roads", roads));

        assertThat(
                        graph.run(
                                """
                MATCH (a), (b) CALL apoc.algo.dijkstra(a, b, 'ROAD>', 'km') YIELD path, weight
                RETURN nodes(path)[0].id, last(nodes(path)).id, weight, reduce(km = 0.0, r IN relationships(path) | km + r.km)"""))
                .map(row -> row.values().toString())
                .containsExactlyInAnyOrderElementsOf(expected);
    }
}
