package org.ontograph.mcp.tool;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.neo4j.driver.Query;
import org.neo4j.driver.Record;
import org.neo4j.driver.Result;
import org.neo4j.driver.Value;

/** Finds the graph's clusters by Leiden, and its central nodes by PageRank. */
record ClusterTool(BoltGraph graph, ToolSettings settings) implements GraphTool {
    private static final int DEFAULT_LIMIT = 10;
    private static final int MEMBERS_SHOWN = 5;
    private static final double SCORE_STEP = 100;

    private static final String ANALYSIS =
            """
            CALL () {
              CALL gds.leiden.stream($graph) YIELD nodeId, communityId RETURN nodeId, communityId, null AS score
              UNION ALL
              CALL gds.pageRank.stream($graph) YIELD nodeId, score RETURN nodeId, null AS communityId, score
            }
            WITH nodeId, max(communityId) AS cluster, max(score) AS score ORDER BY score DESC, nodeId
            WITH cluster, count(*) AS size, collect([nodeId, score])[..$limit + $members] AS best ORDER BY size DESC, cluster
            WITH collect({size: size, best: best}) AS clusters, sum(size) AS nodes
            CALL (clusters) {
              UNWIND clusters AS cluster UNWIND cluster.best AS member
              WITH member ORDER BY member[1] DESC, member[0] LIMIT $limit RETURN collect(member) AS central
            }
            UNWIND [{best: central}] + [c IN clusters[..$limit] | c {.size, best: c.best[..$members]}] AS part
            RETURN nodes, size(clusters) AS clusters, part.size AS size, COLLECT {
              UNWIND part.best AS member WITH gds.util.asNode(member[0]) AS node, member[1] AS score
              RETURN {id: elementId(node), labels: labels(node), score: score}
            } AS best""";

    @Override
    public Listing listing() {
        return new Listing(
                "analyze_graph",
                "Find clusters and central nodes",
                "Answers what the graph's clusters are, and what is central: the largest communities, each with its size"
                        + " and leading members, and the nodes of the highest PageRank, where about 1 is average."
                        + " Relationships count in both directions.",
                """
                {"type": "object", "properties": {
                  "labels": {"type": ["array", "null"], "items": {"type": "string"}, "description": "Only nodes with one of these."},
                  "types": {"type": ["array", "null"], "items": {"type": "string"}, "description": "Only relationships of these types."},
                  "limit": {"type": ["integer", "null"], "minimum": 1, "maximum": 100, "default": 10}}}
                """);
    }

    @Override
    public ToolResult call(JsonNode arguments) {
        Map<String, Object> part = Map.of(
                "nodeLabels", names(arguments.path("labels")),
                "relationshipTypes", names(arguments.path("types")),
                "orientation", "UNDIRECTED");
        int limit = arguments.path("limit").asInt(DEFAULT_LIMIT);
        List<Record> rows = graph.read(
                new Query(ANALYSIS, Map.of("graph", part, "limit", limit, "members", MEMBERS_SHOWN)), Result::list);
        EndNames names = new EndNames();
        ObjectNode answer = JsonNodeFactory.instance
                .objectNode()
                .put("nodeCount", rows.get(0).get("nodes").asLong())
                .put("clusterCount", rows.get(0).get("clusters").asLong());
        ArrayNode central = describe(rows.get(0), answer.putArray("central"), names);
        ArrayNode clusters = answer.putArray("clusters");
        for (Record row : rows.subList(1, rows.size())) {
            describe(
                    row,
                    clusters.addObject().put("size", row.get("size").asLong()).putArray("central"),
                    names);
        }
        names.fill(graph);
        boolean isCut = false;
        while (answer.toString().length() > (long) settings.tokenLimit() * RowsJson.CHARACTERS_PER_TOKEN
                && central.size() + clusters.size() > 0) {
            ArrayNode longer = clusters.size() >= central.size() ? clusters : central;
            longer.remove(longer.size() - 1);
            isCut = true;
        }
        return ToolResult.of(answer)
                .with(isCut ? List.of("The lists were shortened to fit the limit of tokens.") : List.of());
    }

    private static ArrayNode describe(Record row, ArrayNode members, EndNames names) {
        for (Value member : row.get("best").values()) {
            ObjectNode described = members.addObject();
            member.get("labels").asList(Value::asString).forEach(described.putArray("labels")::add);
            described.set("node", names.placeholder(member.get("id").asString()));
            described.put("score", Math.rint(member.get("score").asDouble() * SCORE_STEP) / SCORE_STEP);
        }
        return members;
    }

    private static List<String> names(JsonNode given) {
        List<String> names = new ArrayList<>();
        given.forEach(name -> names.add(name.asText()));
        return names.isEmpty() ? List.of("*") : names;
    }
}
