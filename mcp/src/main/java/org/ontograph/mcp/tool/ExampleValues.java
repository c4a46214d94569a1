package org.ontograph.mcp.tool;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.neo4j.driver.Query;
import org.neo4j.driver.Record;
import org.neo4j.driver.Value;

/** Adds values to a schema's properties. They are read through Cypher, and so only from what the role may see. */
record ExampleValues(BoltGraph graph, int sampleSize) {
    private static final Duration TIME = Duration.ofSeconds(5);
    private static final int FEW = 10;
    private static final int EXAMPLES = 3;
    private static final int LONGEST = 60;

    /** What APOC appends to a type that has the name of a label. */
    private static final String NAMESAKE_MARK = " \\(RELATIONSHIP\\)$";

    private static final String COMMONEST =
            """
            MATCH %s WITH e LIMIT $limit
            UNWIND $keys AS key WITH key, e[key] AS stored WHERE NOT stored IS :: LIST<FLOAT>
            UNWIND stored AS value
            WITH key, CASE WHEN value IS :: INTEGER | BOOLEAN OR value IS :: FLOAT THEN value
                ELSE left(toStringOrNull(value), $longest + 1) END AS value
            WHERE value IS NOT NULL
            WITH key, value, count(*) AS uses ORDER BY uses DESC, value
            RETURN key, collect(value)[..$few + 1] AS values""";

    /** Tells of the types for which there was no time. */
    List<String> addTo(JsonNode schema) {
        Deadline deadline = new Deadline(TIME);
        List<String> skipped = new ArrayList<>();
        for (Map.Entry<String, JsonNode> type : schema.properties()) {
            if (type.getValue().has("properties") && !add(type.getKey(), type.getValue(), deadline)) {
                skipped.add(type.getKey());
            }
        }
        return skipped.isEmpty()
                ? List.of()
                : List.of("There was no time to find example values for " + String.join(", ", skipped) + ".");
    }

    private boolean add(String name, JsonNode type, Deadline deadline) {
        String pattern = type.path("type").asText().equals("node")
                ? "(e:" + BoltGraph.quoted(name) + ")"
                : "()-[e:" + BoltGraph.quoted(name.replaceFirst(NAMESAKE_MARK, "")) + "]->()";
        JsonNode properties = type.path("properties");
        List<String> keys = properties.propertyStream().map(Map.Entry::getKey).toList();
        long limit = sampleSize < 0 ? Long.MAX_VALUE : sampleSize;
        Query query = new Query(
                COMMONEST.formatted(pattern), Map.of("limit", limit, "keys", keys, "longest", LONGEST, "few", FEW));
        Optional<List<Record>> rows = graph.readBy(deadline, query);
        for (Record row : rows.orElse(List.of())) {
            List<Value> values = row.get("values").asList(value -> value);
            boolean all = type.path("count").asLong() <= limit
                    && values.size() <= FEW
                    && values.stream().noneMatch(ExampleValues::isCut);
            ArrayNode shown =
                    ((ObjectNode) properties.get(row.get("key").asString())).putArray(all ? "values" : "examples");
            values.stream()
                    .limit(all ? FEW : EXAMPLES)
                    .forEach(value -> shown.addPOJO(isCut(value) ? value.asString() + "…" : value.asObject()));
        }
        return rows.isPresent();
    }

    private static boolean isCut(Value value) {
        return value.asObject() instanceof String text && text.codePointCount(0, text.length()) > LONGEST;
    }
}
