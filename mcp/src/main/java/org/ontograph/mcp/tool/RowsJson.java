package org.ontograph.mcp.tool;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.neo4j.driver.Record;
import org.neo4j.driver.Value;
import org.neo4j.driver.types.MapAccessor;
import org.neo4j.driver.types.Node;
import org.neo4j.driver.types.Path;
import org.neo4j.driver.types.Point;
import org.neo4j.driver.types.Relationship;

/** One result as a JSON array that fits an agent's context, with a note for everything that was left out. */
final class RowsJson {
    static final int CHARACTERS_PER_TOKEN = 4;
    private static final int CHARACTERS_PER_NAME = 40;
    private static final int SHORTEST_EMBEDDING = 128;
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;

    private final Set<String> embeddings = new LinkedHashSet<>();
    private final Map<String, Node> nodesOfRow = new HashMap<>();
    private final EndNames endNames = new EndNames();
    private long charactersLeft;
    private boolean cut;

    private RowsJson(int tokenLimit) {
        charactersLeft = (long) tokenLimit * CHARACTERS_PER_TOKEN;
    }

    /** Reads rows at once. The answer may ask the graph more, so it is made when their connection is free again. */
    static Supplier<ToolResult> of(Iterator<Record> result, BoltGraph graph, int tokenLimit) {
        return new RowsJson(tokenLimit).read(result, graph);
    }

    private Supplier<ToolResult> read(Iterator<Record> result, BoltGraph graph) {
        ArrayNode rows = JSON.arrayNode();
        List<String> notes = new ArrayList<>();
        while (!cut && result.hasNext()) {
            JsonNode row = row(result.next());
            if (cut && !rows.isEmpty()) {
                notes.add("The result was cut: these are its first " + rows.size() + " rows, and there are more."
                        + " Aggregate, return fewer properties, or page with ORDER BY, SKIP and LIMIT.");
            } else {
                rows.add(row);
                if (cut) {
                    notes.add("The result was cut inside its first row, so that row is incomplete."
                            + " Return fewer properties, or take slices of long lists and strings.");
                }
            }
        }
        if (!embeddings.isEmpty()) {
            notes.add("Left out as embeddings (lists of " + SHORTEST_EMBEDDING + " or more floats): "
                    + String.join(", ", embeddings) + ". To see such a list, return a slice of it.");
        }
        return () -> {
            endNames.fill(graph);
            return ToolResult.of(rows).with(notes);
        };
    }

    private JsonNode row(Record row) {
        nodesOfRow.clear();
        for (Value column : row.values()) {
            if (column.type().name().equals("NODE")) {
                nodesOfRow.put(column.asNode().elementId(), column.asNode());
            }
        }
        return object(row);
    }

    private JsonNode object(MapAccessor entries) {
        ObjectNode object = JSON.objectNode();
        spend(2);
        for (String key : entries.keys()) {
            if (isEmbedding(entries.get(key))) {
                embeddings.add(key);
            } else if (spend(key.length() + 4)) {
                object.set(key, json(key, entries.get(key)));
            }
        }
        return object;
    }

    private JsonNode array(String key, Iterable<Value> elements) {
        ArrayNode array = JSON.arrayNode();
        for (Value element : elements) {
            if (isEmbedding(element)) {
                embeddings.add(key);
            } else if (spend(1)) {
                array.add(json(key, element));
            }
        }
        return array;
    }

    private JsonNode json(String key, Value value) {
        return switch (value.type().name()) {
            case "NULL" -> scalar(JSON.nullNode());
            case "BOOLEAN" -> scalar(JSON.booleanNode(value.asBoolean()));
            case "INTEGER" -> scalar(JSON.numberNode(value.asLong()));
            case "FLOAT" -> scalar(JSON.numberNode(value.asDouble()));
            case "STRING" -> text(value.asString());
            case "BYTES" -> text(Base64.getEncoder().encodeToString(value.asByteArray()));
            case "LIST OF ANY?" -> array(key, value.values());
            case "MAP" -> object(value);
            case "NODE" -> object(value.asNode());
            case "RELATIONSHIP" -> relationship(value.asRelationship());
            case "PATH" -> path(value.asPath());
            case "POINT" -> scalar(point(value.asPoint()));
            case "DATE_TIME" -> text(DateTimeFormatter.ISO_ZONED_DATE_TIME.format(value.asZonedDateTime()));
            case "LOCAL_DATE_TIME" -> text(DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(value.asLocalDateTime()));
            case "TIME" -> text(DateTimeFormatter.ISO_OFFSET_TIME.format(value.asOffsetTime()));
            case "LOCAL_TIME" -> text(DateTimeFormatter.ISO_LOCAL_TIME.format(value.asLocalTime()));
            default -> text(value.asObject().toString());
        };
    }

    /** Start, type and end, as mcp-neo4j-cypher gives them; then the properties, which it drops. */
    private JsonNode relationship(Relationship relationship) {
        ArrayNode parts = JSON.arrayNode()
                .add(end(relationship.startNodeElementId()))
                .add(text(relationship.type()))
                .add(end(relationship.endNodeElementId()));
        return relationship.size() == 0 ? parts : parts.add(object(relationship));
    }

    private JsonNode end(String elementId) {
        Node node = nodesOfRow.get(elementId);
        if (node != null) {
            return object(node);
        }
        spend(CHARACTERS_PER_NAME);
        return endNames.placeholder(elementId);
    }

    private JsonNode path(Path path) {
        ArrayNode steps = JSON.arrayNode().add(object(path.start()));
        for (Path.Segment step : path) {
            if (spend(2)) {
                steps.add(text(step.relationship().type())).add(object(step.end()));
            }
        }
        return steps;
    }

    private static JsonNode point(Point point) {
        ArrayNode coordinates = JSON.arrayNode().add(point.x()).add(point.y());
        return Double.isNaN(point.z()) ? coordinates : coordinates.add(point.z());
    }

    private JsonNode text(String text) {
        int end = (int) Math.max(0, Math.min(text.length(), charactersLeft));
        if (spend(text.length() + 2)) {
            return JSON.textNode(text);
        }
        boolean splitsPair = end > 0 && Character.isHighSurrogate(text.charAt(end - 1));
        return JSON.textNode(text.substring(0, splitsPair ? end - 1 : end) + "…");
    }

    private JsonNode scalar(JsonNode scalar) {
        spend(scalar.isArray() ? scalar.toString().length() : scalar.asText().length());
        return scalar;
    }

    /** Whether that many characters still fit. */
    private boolean spend(int characters) {
        charactersLeft -= characters;
        cut |= charactersLeft < 0;
        return !cut;
    }

    private static boolean isEmbedding(Value value) {
        if (!value.type().name().equals("LIST OF ANY?") || value.size() < SHORTEST_EMBEDDING) {
            return false;
        }
        List<Object> elements = value.asList();
        return elements.stream().allMatch(Number.class::isInstance)
                && elements.stream().anyMatch(Double.class::isInstance);
    }
}
