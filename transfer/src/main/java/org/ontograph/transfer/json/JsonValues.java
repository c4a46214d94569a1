package org.ontograph.transfer.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.Lists;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.PointValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;
import org.ontograph.cypher.value.VectorValue;

/** Gives values the JSON that APOC gives them. */
public final class JsonValues {
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;

    private JsonValues() {}

    /** What JSON has no type for becomes its text. */
    public static JsonNode of(Value value) {
        if (value instanceof IntegerValue integer) {
            return JSON.numberNode(integer.value());
        } else if (value instanceof FloatValue number) {
            return JSON.numberNode(number.value());
        } else if (value instanceof BooleanValue) {
            return JSON.booleanNode(value.equals(BooleanValue.TRUE));
        } else if (value instanceof MapValue map) {
            ObjectNode object = JSON.objectNode();
            map.entries().forEach((key, entry) -> object.set(key, of(entry)));
            return object;
        } else if (value instanceof PointValue point) {
            return point(point);
        } else if (value instanceof VectorValue vector) {
            return of(vector.toList());
        } else if (Lists.isList(value)) {
            return JSON.arrayNode()
                    .addAll(Lists.elements(value).stream().map(JsonValues::of).toList());
        }
        return value.isNull() ? JSON.nullNode() : JSON.textNode(ValueText.toString(value));
    }

    /** Whether it is read back with the type that it has. */
    public static boolean keepsType(Value value) {
        return switch (value.kind()) {
            case NULL, BOOLEAN, INTEGER, STRING, POINT -> true;
            case FLOAT -> Double.isFinite(((FloatValue) value).value());
            case LIST -> Lists.elements(value).stream().allMatch(JsonValues::keepsType);
            case MAP -> ((MapValue) value).entries().values().stream().allMatch(JsonValues::keepsType);
            default -> false;
        };
    }

    private static JsonNode point(PointValue point) {
        List<String> axes =
                point.crs().isGeographic() ? List.of("longitude", "latitude", "height") : List.of("x", "y", "z");
        ObjectNode object = JSON.objectNode()
                .put("crs", point.crs().cypherName())
                .put(axes.get(0), point.x())
                .put(axes.get(1), point.y());
        return point.crs().dimensions() == 3 ? object.put(axes.get(2), point.z()) : object.putNull(axes.get(2));
    }
}
