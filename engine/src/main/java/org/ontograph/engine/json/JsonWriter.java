package org.ontograph.engine.json;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.BytesValue;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.PathValue;
import org.ontograph.cypher.value.PointValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;
import org.ontograph.cypher.value.VectorValue;

/** Appends values to a JSON text. */
public final class JsonWriter {
    private final StringBuilder out;

    public JsonWriter(StringBuilder out) {
        this.out = out;
    }

    public static String toJson(Value value) {
        StringBuilder json = new StringBuilder();
        new JsonWriter(json).write(value);
        return json.toString();
    }

    /** A row is an object with a key for each column. */
    public void writeRow(List<String> columns, Value[] row) {
        out.append('{');
        for (int i = 0; i < row.length; i++) {
            if (i > 0) {
                out.append(',');
            }
            key(columns.get(i));
            write(row[i]);
        }
        out.append('}');
    }

    public void write(Value value) {
        switch (value.kind()) {
            case NULL -> out.append("null");
            case BOOLEAN -> out.append(((BooleanValue) value).value());
            case INTEGER -> out.append(((IntegerValue) value).value());
            case FLOAT -> number(((FloatValue) value).value());
            case STRING -> string(((StringValue) value).value());
            case LIST -> array(((ListValue) value).elements(), this::write);
            case MAP -> map(((MapValue) value).entries());
            case BYTES -> tagged(TypeTag.BYTES, Base64.getEncoder().encodeToString(((BytesValue) value).value()));
            case DATE -> tagged(TypeTag.DATE, ValueText.toString(value));
            case TIME -> tagged(TypeTag.TIME, ValueText.toString(value));
            case LOCAL_TIME -> tagged(TypeTag.LOCALTIME, ValueText.toString(value));
            case DATE_TIME -> tagged(TypeTag.DATETIME, ValueText.toString(value));
            case LOCAL_DATE_TIME -> tagged(TypeTag.LOCALDATETIME, ValueText.toString(value));
            case DURATION -> tagged(TypeTag.DURATION, ValueText.toString(value));
            case POINT -> point((PointValue) value);
            case VECTOR -> vector((VectorValue) value);
            case UUID -> tagged(TypeTag.UUID, ValueText.toString(value));
            case NODE -> node((NodeValue) value);
            case RELATIONSHIP -> relationship((RelationshipValue) value);
            case PATH -> path((PathValue) value);
        }
    }

    /** A float always has a point, and no exponent, since jsonb would read 1e20 back as an integer. */
    private void number(double value) {
        String text = Double.toString(value);
        if (!Double.isFinite(value) || text.equals("-0.0")) {
            tagged(TypeTag.FLOAT, text);
        } else if (text.indexOf('E') < 0) {
            out.append(text);
        } else {
            BigDecimal exact = new BigDecimal(text);
            out.append(exact.setScale(Math.max(1, exact.scale())).toPlainString());
        }
    }

    private void string(String text) {
        if (fitsJsonb(text)) {
            quote(text);
        } else {
            ByteBuffer units = ByteBuffer.allocate(text.length() * Character.BYTES);
            units.asCharBuffer().put(text);
            tagged(TypeTag.STRING, Base64.getEncoder().encodeToString(units.array()));
        }
    }

    private void map(Map<String, Value> entries) {
        if (entries.containsKey(TypeTag.KEY)) {
            pairs(entries);
        } else {
            properties(entries);
        }
    }

    private void properties(Map<String, Value> entries) {
        for (String key : entries.keySet()) {
            if (!fitsJsonb(key)) {
                pairs(entries);
                return;
            }
        }
        joined('{', entries.entrySet(), '}', entry -> {
            key(entry.getKey());
            write(entry.getValue());
        });
    }

    private void pairs(Map<String, Value> entries) {
        open(TypeTag.MAP, TypeTag.VALUE);
        array(entries.entrySet(), entry -> write(ListValue.of(new StringValue(entry.getKey()), entry.getValue())));
        out.append('}');
    }

    private void point(PointValue point) {
        open(TypeTag.POINT, "srid").append(point.crs().srid());
        field("x");
        number(point.x());
        field("y");
        number(point.y());
        if (point.crs().dimensions() == 3) {
            field("z");
            number(point.z());
        }
        out.append('}');
    }

    private void vector(VectorValue vector) {
        open(TypeTag.VECTOR, "coordinates");
        quote(vector.type().name());
        field(TypeTag.VALUE);
        write(vector.toList());
        out.append('}');
    }

    private void node(NodeValue node) {
        open(TypeTag.NODE, "labels");
        array(node.labels(), this::string);
        closeEntity(node);
    }

    private void relationship(RelationshipValue relationship) {
        open(TypeTag.RELATIONSHIP, "type");
        string(relationship.type());
        field("start").append(relationship.start().id());
        field("end").append(relationship.end().id());
        closeEntity(relationship);
    }

    private void closeEntity(EntityValue entity) {
        field("id").append(entity.id());
        field("element_id");
        string(entity.elementId());
        field("properties");
        properties(entity.properties());
        out.append('}');
    }

    private void path(PathValue path) {
        open(TypeTag.PATH, "nodes");
        array(path.nodes(), this::node);
        field("relationships");
        array(path.relationships(), this::relationship);
        out.append('}');
    }

    private void tagged(TypeTag tag, String text) {
        open(tag, TypeTag.VALUE);
        quote(text);
        out.append('}');
    }

    private StringBuilder open(TypeTag tag, String firstField) {
        out.append('{');
        key(TypeTag.KEY);
        quote(tag.text());
        return field(firstField);
    }

    private StringBuilder field(String name) {
        out.append(',');
        key(name);
        return out;
    }

    private void key(String name) {
        quote(name);
        out.append(':');
    }

    private void quote(String text) {
        JsonStringEncoder.getInstance().quoteAsString(text, out.append('"'));
        out.append('"');
    }

    private <T> void array(Collection<T> items, Consumer<T> writer) {
        joined('[', items, ']', writer);
    }

    private <T> void joined(char opening, Collection<T> items, char closing, Consumer<T> writer) {
        out.append(opening);
        int start = out.length();
        for (T item : items) {
            if (out.length() > start) {
                out.append(',');
            }
            writer.accept(item);
        }
        out.append(closing);
    }

    private static boolean fitsJsonb(String text) {
        for (int i = 0; i < text.length(); ) {
            int character = text.codePointAt(i);
            if (character == 0 || (character >= Character.MIN_SURROGATE && character <= Character.MAX_SURROGATE)) {
                return false;
            }
            i += Character.charCount(character);
        }
        return true;
    }
}
