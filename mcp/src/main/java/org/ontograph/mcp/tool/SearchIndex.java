package org.ontograph.mcp.tool;

import java.util.List;
import org.neo4j.driver.Query;
import org.neo4j.driver.Record;
import org.neo4j.driver.Value;

/**
 * A full-text or vector index on nodes.
 *
 * @param width the dimensions of its vectors; 0 if it names none
 */
record SearchIndex(String name, boolean isVector, List<String> labels, int width) {
    private static final Query ALL = new Query(
            """
            SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, options
            WHERE entityType = 'NODE' AND type IN ['FULLTEXT', 'VECTOR']
            RETURN name, type, labelsOrTypes AS labels, options.indexConfig['vector.dimensions'] AS width
            ORDER BY name
            """);

    static List<SearchIndex> allOf(BoltGraph graph) {
        return graph.read(ALL, result -> result.list(SearchIndex::of));
    }

    private static SearchIndex of(Record row) {
        return new SearchIndex(
                row.get("name").asString(),
                row.get("type").asString().equals("VECTOR"),
                row.get("labels").asList(Value::asString),
                row.get("width", 0));
    }

    boolean takes(List<Double> vector) {
        return isVector && !vector.isEmpty() && (width == 0 || width == vector.size());
    }
}
