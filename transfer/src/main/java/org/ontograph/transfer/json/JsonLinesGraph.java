package org.ontograph.transfer.json;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.function.number.PointBuilder;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;
import org.ontograph.transfer.GraphSource;
import org.ontograph.transfer.InputFiles;
import org.ontograph.transfer.NodeRow;
import org.ontograph.transfer.RelationshipRow;
import org.ontograph.transfer.SourceLocation;
import org.ontograph.transfer.TransferException;

/** A file of nodes and relationships in any order, one after the other or in one array. */
public record JsonLinesGraph(Path file) implements GraphSource {
    private static final ObjectMapper JSON = JsonMapper.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .build();
    private static final Map<String, List<String>> FIELDS = Map.of(
            "node", List.of("type", "id", "labels", "properties"),
            "relationship", List.of("type", "id", "label", "start", "end", "properties"));
    private static final Set<String> COORDINATES = Set.of("crs", "x", "y", "z", "latitude", "longitude", "height");

    @Override
    public void readNodes(Consumer<NodeRow> nodes) {
        read(
                "node",
                (node, place) -> nodes.accept(
                        new NodeRow(key(node, place), labels(node, place), properties(node, place), place)));
    }

    @Override
    public void readRelationships(Consumer<RelationshipRow> relationships) {
        read("relationship", (link, place) -> {
            if (!link.path("label").isTextual()) {
                throw failure(place, "the relationship needs its type as the string \"label\".");
            }
            relationships.accept(new RelationshipRow(
                    key(link.path("start"), place),
                    link.get("label").asText(),
                    key(link.path("end"), place),
                    properties(link, place),
                    place));
        });
    }

    private void read(String wanted, BiConsumer<JsonNode, SourceLocation> reader) {
        try (InputStream bytes = InputFiles.open(file);
                MappingIterator<JsonNode> entries =
                        JSON.readerFor(JsonNode.class).readValues(bytes)) {
            if (!entries.hasNextValue()) {
                throw new TransferException(file + " has no nodes and no relationships.");
            }
            while (entries.hasNextValue()) {
                SourceLocation place = place(entries.getParser().currentTokenLocation());
                JsonNode entry = entries.nextValue();
                if (typeOf(entry, place).equals(wanted)) {
                    reader.accept(entry, place);
                }
            }
            if (!entries.getParser().isClosed() && entries.getParser().nextToken() != null) {
                throw failure(place(entries.getParser().currentTokenLocation()), "more follows the array.");
            }
        } catch (JsonProcessingException malformed) {
            throw failure(
                    place(malformed.getLocation()), "this is not JSON in UTF-8: " + malformed.getOriginalMessage());
        } catch (IOException failure) {
            throw InputFiles.unreadable(file, failure);
        }
    }

    private static String typeOf(JsonNode entry, SourceLocation place) {
        String type = entry.path("type").asText();
        List<String> fields = FIELDS.get(type);
        if (fields == null) {
            throw failure(
                    place,
                    "expected an object whose \"type\" is \"node\" or \"relationship\", as apoc.export.json"
                            + " writes them. Other JSON loads with apoc.load.json in a script.");
        }
        for (Map.Entry<String, JsonNode> field : entry.properties()) {
            if (!fields.contains(field.getKey())) {
                throw failure(place, "a " + type + " has " + fields + ", but no \"" + field.getKey() + "\".");
            }
        }
        return type;
    }

    private static String key(JsonNode node, SourceLocation place) {
        JsonNode id = node.path("id");
        if (!id.isTextual() && !id.isIntegralNumber()) {
            throw failure(
                    place,
                    "a node, and a relationship's \"start\" and \"end\", need a string or a whole number as \"id\".");
        }
        return ValueText.literal(new StringValue(id.asText()));
    }

    private static List<String> labels(JsonNode node, SourceLocation place) {
        JsonNode labels = node.path("labels");
        if (node.hasNonNull("labels")
                && !(labels.isArray() && labels.valueStream().allMatch(JsonNode::isTextual))) {
            throw failure(place, "\"labels\" must be a list of strings.");
        }
        return labels.valueStream().map(JsonNode::asText).distinct().toList();
    }

    private static Map<String, Value> properties(JsonNode entry, SourceLocation place) {
        if (entry.hasNonNull("properties") && !entry.get("properties").isObject()) {
            throw failure(place, "\"properties\" must be an object.");
        }
        try {
            return withoutNulls(entries(entry.path("properties"), place));
        } catch (CypherException refusal) {
            throw failure(place, String.valueOf(refusal.getMessage()));
        }
    }

    private static Map<String, Value> entries(JsonNode object, SourceLocation place) {
        Map<String, Value> entries = new LinkedHashMap<>();
        object.forEachEntry((key, json) -> entries.put(key, value(json, place)));
        return entries;
    }

    private static Map<String, Value> withoutNulls(Map<String, Value> entries) {
        Map<String, Value> present = new LinkedHashMap<>(entries);
        present.values().removeIf(Value::isNull);
        return present;
    }

    private static Value value(JsonNode json, SourceLocation place) {
        if (json.isIntegralNumber() && !json.canConvertToLong()) {
            throw failure(place, json + " is too large for an integer.");
        }
        return switch (json.getNodeType()) {
            case NUMBER -> json.isIntegralNumber() ? new IntegerValue(json.asLong()) : new FloatValue(json.asDouble());
            case BOOLEAN -> BooleanValue.of(json.asBoolean());
            case STRING -> new StringValue(json.asText());
            case ARRAY ->
                new ListValue(
                        json.valueStream().map(element -> value(element, place)).toList());
            case OBJECT -> {
                Map<String, Value> entries = entries(json, place);
                Map<String, Value> present = withoutNulls(entries);
                yield present.size() > 2 && present.containsKey("crs") && COORDINATES.containsAll(present.keySet())
                        ? PointBuilder.build(present)
                        : new MapValue(entries);
            }
            default -> NullValue.NULL;
        };
    }

    private SourceLocation place(@Nullable JsonLocation location) {
        return new SourceLocation(file.toString(), location == null ? 0 : Math.max(0, location.getLineNr()));
    }

    private static TransferException failure(SourceLocation place, String cause) {
        return new TransferException(place + ": " + cause);
    }
}
