package org.ontograph.compat.function;

import static org.ontograph.cypher.value.NullValue.NULL;
import static org.ontograph.cypher.value.ToValue.toValue;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.cypher.value.Access;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.Footprint;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.Lists;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.PathValue;
import org.ontograph.cypher.value.PointValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.VectorValue;

/** Writes any value as JSON, in APOC's shapes for entities, paths and points. */
public final class ApocJsonWriter {
    private static final JsonFactory JSON = new JsonFactory();

    private final StringWriter text = new StringWriter();
    private final UnaryOperator<Map<String, Value>> keyOrder;
    private final Guard guard;

    private ApocJsonWriter(UnaryOperator<Map<String, Value>> keyOrder, Guard guard) {
        this.keyOrder = keyOrder;
        this.guard = guard;
    }

    /** With the keys of maps in the order that APOC gives them. */
    public static String write(Value value, Guard guard) {
        return write(value, JavaText::inHashOrder, guard);
    }

    /** With the keys of maps in the order that they have. */
    public static String writeInOrder(Value value, Guard guard) {
        return write(value, UnaryOperator.identity(), guard);
    }

    static String write(Value value, UnaryOperator<Map<String, Value>> keyOrder, Guard guard) {
        guard.require(Footprint.of(value));
        ApocJsonWriter writer = new ApocJsonWriter(keyOrder, guard);
        try (JsonGenerator json = JSON.createGenerator(writer.text)) {
            writer.write(value, json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return writer.text.toString();
    }

    private void write(Value value, JsonGenerator json) throws IOException {
        guard.poll();
        guard.require(Footprint.ofString(text.getBuffer().length()));
        switch (value.kind()) {
            case NULL -> json.writeNull();
            case BOOLEAN -> json.writeBoolean(value == BooleanValue.TRUE);
            case INTEGER -> json.writeNumber(((IntegerValue) value).value());
            case FLOAT -> json.writeNumber(((FloatValue) value).value());
            case LIST, BYTES -> writeArray(Lists.elements(value), json);
            case VECTOR -> writeArray(((VectorValue) value).toList().elements(), json);
            case PATH -> writeArray(ApocEntity.elements((PathValue) value), json);
            case MAP -> writeObject(keyOrder.apply(((MapValue) value).entries()), json);
            case NODE, RELATIONSHIP -> writeObject(describe((EntityValue) value), json);
            case POINT -> writeObject(describe((PointValue) value), json);
            default -> json.writeString(JavaText.of(value));
        }
    }

    private void writeArray(List<Value> elements, JsonGenerator json) throws IOException {
        json.writeStartArray();
        for (Value element : elements) {
            write(element, json);
        }
        json.writeEndArray();
    }

    private void writeObject(Map<String, Value> entries, JsonGenerator json) throws IOException {
        json.writeStartObject();
        for (Map.Entry<String, Value> entry : entries.entrySet()) {
            json.writeFieldName(entry.getKey());
            write(entry.getValue(), json);
        }
        json.writeEndObject();
    }

    private static Map<String, Value> describe(EntityValue entity) {
        Map<String, Value> fields = new LinkedHashMap<>();
        fields.put("id", toValue(Long.toString(entity.id())));
        fields.put("type", toValue(entity instanceof NodeValue ? "node" : "relationship"));
        if (entity instanceof RelationshipValue relationship) {
            fields.put("label", toValue(relationship.type()));
            fields.put("start", relationship.start());
            fields.put("end", relationship.end());
        } else if (entity instanceof NodeValue node && !node.labels().isEmpty()) {
            fields.put("labels", ListValue.ofStrings(node.labels()));
        }
        if (!entity.properties().isEmpty()) {
            fields.put("properties", toValue(entity.properties()));
        }
        return fields;
    }

    private static Map<String, Value> describe(PointValue point) {
        boolean geographic = point.crs().isGeographic();
        Map<String, Value> fields = new LinkedHashMap<>();
        for (String key : geographic ? List.of("crs", "latitude", "longitude") : List.of("crs", "x", "y")) {
            fields.put(key, Access.property(point, key));
        }
        fields.put(geographic ? "height" : "z", point.crs().dimensions() == 3 ? toValue(point.z()) : NULL);
        return fields;
    }
}
