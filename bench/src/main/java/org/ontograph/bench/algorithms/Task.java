package org.ontograph.bench.algorithms;

import java.util.List;

/**
 * One timed statement. It returns one figure, by which the sides' results can be compared.
 *
 * @param preparation runs untimed before each run; may be empty
 */
record Task(String name, String preparation, String statement) {
    private static final String UNDIRECTED = "{ALL: {type: '*', orientation: 'UNDIRECTED'}}";
    private static final String FROM = "MATCH (a:Person {id: 1}), (b:Person {id: 777}) ";
    private static final String DROP = "CALL gds.graph.drop('timed', false) YIELD graphName RETURN count(*)";

    /** What the tasks run on: the whole network, its people with their forums, and a vector for each forum. */
    static final List<String> PROJECTIONS = List.of(
            "CALL gds.graph.project('undirected', '*', " + UNDIRECTED + ") YIELD nodeCount",
            "CALL gds.graph.project('directed', '*', '*') YIELD nodeCount",
            "CALL gds.graph.project('memberships', ['Person', 'Forum'], 'HAS_MEMBER') YIELD nodeCount",
            """
            MATCH (a:Person|Forum)-[:KNOWS|HAS_MEMBER]->(b:Person)
            RETURN gds.graph.project('social', a, b, {relationshipProperties: {cost: 1.5 + sin(31 * a.id + b.id)}},
              {undirectedRelationshipTypes: ['*']}).nodeCount""",
            """
            MATCH (f:Forum)
            RETURN gds.graph.project('vectors', f, null, {targetNodeProperties: null,
              sourceNodeProperties: {v: [i IN range(1, 16) | sin(i * i * 1.7 * f.id + i)]}}).nodeCount""");

    static final List<Task> ALL = List.of(
            new Task(
                    "project, undirected",
                    DROP,
                    "CALL gds.graph.project('timed', '*', " + UNDIRECTED + ") YIELD relationshipCount"),
            new Task("project, directed", DROP, "CALL gds.graph.project('timed', '*', '*') YIELD relationshipCount"),
            summary("wcc", "undirected", "", "componentCount"),
            summary("scc", "directed", "", "componentCount"),
            summary("leiden", "undirected", "", "modularity"),
            summary("louvain", "undirected", "", "modularity"),
            summary("labelPropagation", "undirected", "", "communityCount"),
            summary("kcore", "undirected", "", "degeneracy"),
            summary("triangleCount", "social", "", "globalTriangleCount"),
            summary("localClusteringCoefficient", "social", "", "averageClusteringCoefficient"),
            scores("pageRank", "undirected", ""),
            scores("articleRank", "undirected", ""),
            scores("eigenvector", "undirected", ""),
            scores("degree", "undirected", ""),
            scores("betweenness", "social", "samplingSize: 256"),
            scores("closeness", "social", ""),
            scores("closeness.harmonic", "social", ""),
            path("shortestPath.dijkstra", "social", "targetNode: b, relationshipWeightProperty: 'cost'", "totalCost"),
            path(
                    "shortestPath.yens",
                    "social",
                    "targetNode: b, k: 10, relationshipWeightProperty: 'cost'",
                    "totalCost"),
            path("allShortestPaths.dijkstra", "undirected", "concurrency: 4", "totalCost"),
            new Task(
                    "bfs",
                    "",
                    FROM + "CALL gds.bfs.stream('undirected', {sourceNode: a}) YIELD nodeIds RETURN size(nodeIds)"),
            new Task(
                    "dfs",
                    "",
                    FROM + "CALL gds.dfs.stream('undirected', {sourceNode: a}) YIELD nodeIds RETURN size(nodeIds)"),
            path("spanningTree", "social", "relationshipWeightProperty: 'cost'", "weight"),
            summary("nodeSimilarity", "memberships", "", "similarityPairs"),
            new Task(
                    "knn",
                    "",
                    "CALL gds.knn.stream('vectors', {nodeProperties: 'v'}) YIELD similarity RETURN avg(similarity)"),
            summary("fastRP", "social", "embeddingDimension: 128", "nodeCount"),
            new Task(
                    "write one property",
                    """
                    CALL gds.graph.nodeProperties.drop('undirected', ['rank'], {failIfMissing: false}) YIELD graphName
                    CALL gds.pageRank.mutate(graphName, {mutateProperty: 'rank', maxIterations: 2, dampingFactor: rand()})
                    YIELD ranIterations RETURN ranIterations""",
                    "CALL gds.graph.nodeProperties.write('undirected', ['rank']) YIELD propertiesWritten"));

    private static Task summary(String algorithm, String graph, String settings, String figure) {
        return new Task(
                algorithm, "", "CALL gds.%s.stats('%s', {%s}) YIELD %s".formatted(algorithm, graph, settings, figure));
    }

    private static Task scores(String algorithm, String graph, String settings) {
        return new Task(
                algorithm,
                "",
                "CALL gds.%s.stream('%s', {%s}) YIELD score RETURN sum(score)".formatted(algorithm, graph, settings));
    }

    private static Task path(String algorithm, String graph, String settings, String figure) {
        return new Task(
                algorithm,
                "",
                FROM
                        + "CALL gds.%s.stream('%s', {sourceNode: a, %s}) YIELD %s AS x RETURN sum(x)"
                                .formatted(algorithm, graph, settings, figure));
    }
}
