package org.ontograph.tests.algorithms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;

/** The algorithms whose answers involve chance, on seeded graphs whose best answers are known. */
class QualityTest {
    private static final int GROUPS = 20;
    private static final int NODES = 1000;

    /** Node {@code n} is in group {@code n % GROUPS}, as are most of its neighbours. The last nodes are alone. */
    private static void projectPlanted(TestGraph graph, long seed) {
        Random random = new Random(seed);
        List<List<Integer>> links = IntStream.range(0, 8 * NODES)
                .map(link -> link % NODES)
                .mapToObj(node -> List.of(
                        node,
                        random.nextInt(5) == 0
                                ? random.nextInt(NODES)
                                : random.nextInt(NODES / GROUPS) * GROUPS + node % GROUPS))
                .toList();
        graph.run(
                """
                UNWIND $links + [[5000, null], [5001, null]] AS link
                RETURN gds.graph.project('g' + $seed, link[0], link[1],
                  {sourceNodeProperties: {planted: 100 + link[0] % 20}, targetNodeProperties: {planted: 100 + link[1] % 20}},
                  {undirectedRelationshipTypes: ['*']}).nodeCount""",
                Map.of("links", links, "seed", seed));
    }

    private static double figure(TestGraph graph, String statement) {
        return graph.run(statement).get(0).get(0).asNumber().doubleValue();
    }

    @OnBothHosts
    void communitiesReachThePlantedModularityInLevelsThatNest(TestGraph graph) {
        for (long seed = 1; seed <= 3; seed++) {
            projectPlanted(graph, seed);
            String on = "('g" + seed + "', {";
            double planted =
                    figure(graph, "CALL gds.modularity.stats" + on + "communityProperty: 'planted'}) YIELD modularity");
            for (String name : List.of("leiden", "louvain")) {
                String call = "CALL gds." + name;
                double reported =
                        figure(graph, call + ".mutate" + on + "mutateProperty: '" + name + "'}) YIELD modularity");
                assertThat(reported)
                        .isGreaterThan(planted - 1e-9)
                        .isCloseTo(
                                figure(
                                        graph,
                                        "CALL gds.modularity.stats" + on + "communityProperty: '" + name
                                                + "'}) YIELD modularity"),
                                within(1e-9));
                assertThat(
                                figure(
                                        graph,
                                        call + ".stream" + on
                                                + """
                        includeIntermediateCommunities: true}) YIELD communityId, intermediateCommunityIds AS ids
                        UNWIND range(0, size(ids) - 1) AS level
                        WITH level, ids[level] AS id, count(DISTINCT coalesce(ids[level + 1], communityId)) AS parents RETURN max(parents)"""))
                        .isEqualTo(1);
                assertThat(
                                figure(
                                        graph,
                                        call + ".stream" + on + "seedProperty: 'planted', minCommunitySize: 2})"
                                                + " YIELD nodeId, communityId WHERE communityId = 100 + nodeId % 20 RETURN count(*)"))
                        .isGreaterThan(0.99 * NODES);
            }
        }
    }

    @OnBothHosts
    void embeddingsPutNodesNearTheirGroup(TestGraph graph) {
        projectPlanted(graph, 1);
        graph.run("CALL gds.fastRP.mutate('g1', {mutateProperty: 'v', embeddingDimension: 64, randomSeed: 7})");
        assertThat(figure(
                        graph,
                        "CALL gds.knn.stream('g1', {nodeProperties: 'v', topK: 3}) YIELD node1, node2"
                                + " RETURN avg(toInteger(node1 % 20 = node2 % 20))"))
                .isGreaterThan(0.98);
    }

    @OnBothHosts
    void nearestNeighboursFindNearlyAllWithAnyNumberOfThreads(TestGraph graph) {
        Random random = new Random(1);
        graph.run(
                """
                UNWIND range(0, 2999) AS i
                RETURN gds.graph.project('v', i, null, {sourceNodeProperties: {v: $vectors[i]}, targetNodeProperties: null}).nodeCount""",
                Map.of(
                        "vectors",
                        Stream.generate(() -> random.doubles(12, -1, 1).toArray())
                                .limit(3000)
                                .toList()));
        Function<String, List<Integer>> pairs = settings -> graph.run(
                        "CALL gds.knn.stream('v', {nodeProperties: 'v', " + settings
                                + "}) YIELD node1, node2 WITH node1, collect(node1 * 3000 + node2)[..10] AS best UNWIND best AS pair RETURN collect(pair)")
                .get(0)
                .get(0)
                .asList(pair -> pair.asInt());
        List<Integer> found = pairs.apply("concurrency: 4");
        // So many neighbours of so few nodes are searched exactly.
        Set<Integer> exact = Set.copyOf(pairs.apply("topK: 16"));
        assertThat(found).hasSize(30_000).isEqualTo(pairs.apply("concurrency: 1"));
        assertThat(found.stream().filter(exact::contains).count()).isGreaterThan(28_500);
    }
}
