package org.ontograph.mcp.tool;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.neo4j.driver.Query;
import org.neo4j.driver.Record;
import org.neo4j.driver.Result;
import org.neo4j.driver.Value;

/** Names the nodes at the ends of relationships, where a row does not return them. */
final class EndNames {
    private static final List<String> NAMING_KEYS = List.of("name", "title", "id");
    private static final String CANDIDATES =
            """
            UNWIND $ids AS id MATCH (n) WHERE elementId(n) = id
            RETURN id, [k IN keys(n) WHERE CASE WHEN n[k] IS :: STRING THEN size(n[k]) <= 100 ELSE n[k] IS :: INTEGER END
                | {key: k, value: n[k]}] AS candidates""";

    private final Map<String, ObjectNode> ends = new HashMap<>();

    /** An object that {@link #fill} completes. */
    ObjectNode placeholder(String elementId) {
        return ends.computeIfAbsent(elementId, id -> JsonNodeFactory.instance.objectNode());
    }

    /** Gives each end the property that names it best, or else its element id. */
    void fill(BoltGraph graph) {
        if (ends.isEmpty()) {
            return;
        }
        Query query = new Query(CANDIDATES, Map.of("ids", List.copyOf(ends.keySet())));
        for (Record row : graph.<List<Record>>read(query, Result::list)) {
            row.get("candidates").asList(candidate -> candidate).stream()
                    .min(Comparator.comparingInt(EndNames::rank)
                            .thenComparing(candidate -> candidate.get("key").asString()))
                    .ifPresent(best -> placeholder(row.get("id").asString())
                            .putPOJO(
                                    best.get("key").asString(),
                                    best.get("value").asObject()));
        }
        ends.forEach((id, end) -> {
            if (end.isEmpty()) {
                end.put("elementId", id);
            }
        });
    }

    private static int rank(Value candidate) {
        String key = candidate.get("key").asString().toLowerCase(Locale.ROOT);
        for (int i = 0; i < NAMING_KEYS.size(); i++) {
            if (key.endsWith(NAMING_KEYS.get(i))) {
                return 2 * i + (key.equals(NAMING_KEYS.get(i)) ? 0 : 1);
            }
        }
        return 2 * NAMING_KEYS.size() + (candidate.get("value").type().name().equals("STRING") ? 0 : 1);
    }
}
