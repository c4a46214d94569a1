package org.ontograph.bolt.query;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.BytesValue;
import org.ontograph.cypher.value.CoordinateType;
import org.ontograph.cypher.value.DateTimeValue;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.PointValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;
import org.ontograph.cypher.value.VectorValue;
import org.ontograph.packstream.PackReader;
import org.ontograph.packstream.Structure;

/** Turns Bolt's values into plain or typed JSON as it reads them, so that no list or map is ever built. */
final class ValueTranscoder {
    private interface Content {
        void write() throws IOException;
    }

    /** An entity whose properties are still encoded. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Node(List<String> labels, byte[] properties, String elementId) {
        /** The id is passed over. */
        static Node read(PackReader in) {
            in.beginStructure();
            in.readInteger();
            return new Node(in.readStrings(), in.readEncoded(), in.readString());
        }
    }

    @SuppressWarnings("ArrayRecordComponent")
    private record Relationship(String type, byte[] properties, String elementId) {
        /** Passes over the ids, of which one in a path has only its own. */
        static Relationship read(PackReader in) {
            in.beginStructure();
            while (in.peek() == PackReader.Type.INTEGER) {
                in.readInteger();
            }
            return new Relationship(in.readString(), in.readEncoded(), in.readString());
        }
    }

    private final JsonGenerator out;
    private final MediaType.Typing typing;
    private final boolean typed;

    ValueTranscoder(JsonGenerator out, MediaType.Typing typing) {
        this.out = out;
        this.typing = typing;
        typed = typing != MediaType.Typing.PLAIN;
    }

    /** Writes a list's elements as a bare array. */
    void elements(PackReader in) throws IOException {
        out.writeStartArray();
        for (int left = in.beginList(); left > 0; left--) {
            value(in);
        }
        out.writeEndArray();
    }

    private void entries(PackReader in) throws IOException {
        out.writeStartObject();
        for (int left = in.beginMap(); left > 0; left--) {
            out.writeFieldName(in.readString());
            value(in);
        }
        out.writeEndObject();
    }

    void value(PackReader in) throws IOException {
        switch (in.peek()) {
            case LIST -> as("List", () -> elements(in));
            case MAP -> as("Map", () -> entries(in));
            case STRUCTURE -> structure(in);
            default -> scalar(Reply.values(in).read());
        }
    }

    private void structure(PackReader in) throws IOException {
        switch (in.peekTag()) {
            case Structure.NODE -> node(Node.read(in));
            case Structure.RELATIONSHIP -> relationship(Relationship.read(in), in.readString(), in.readString());
            case Structure.PATH -> as("Path", () -> path(in));
            default -> scalar(Reply.values(in).read());
        }
    }

    private void scalar(Value value) throws IOException {
        switch (value.kind()) {
            case NULL -> as("Null", out::writeNull);
            case BOOLEAN -> as("Boolean", () -> out.writeBoolean(value == BooleanValue.TRUE));
            case INTEGER -> number("Integer", value, () -> out.writeNumber(((IntegerValue) value).value()));
            case FLOAT -> number("Float", value, () -> out.writeNumber(((FloatValue) value).value()));
            case STRING -> text("String", ValueText.toString(value));
            case BYTES -> text("Base64", Base64.getEncoder().encodeToString(((BytesValue) value).value()));
            case DATE -> text("Date", ValueText.toString(value));
            case TIME -> text("Time", ValueText.toString(value));
            case LOCAL_TIME -> text("LocalTime", ValueText.toString(value));
            case LOCAL_DATE_TIME -> text("LocalDateTime", ValueText.toString(value));
            case DATE_TIME -> dateTime(((DateTimeValue) value).value());
            case DURATION -> text("Duration", ValueText.toString(value));
            case POINT -> text("Point", WellKnownText.of((PointValue) value));
            case VECTOR -> vector((VectorValue) value);
            case UUID -> uuid(value);
            case LIST, MAP, NODE, RELATIONSHIP, PATH ->
                throw new IllegalArgumentException("No scalar: " + value.kind());
        }
    }

    /** Typed JSON has numbers as text, which no reader rounds. */
    private void number(String type, Value value, Content plain) throws IOException {
        if (typed) {
            text(type, ValueText.toString(value));
        } else {
            plain.write();
        }
    }

    private void dateTime(ZonedDateTime time) throws IOException {
        if (typed && !(time.getZone() instanceof ZoneOffset)) {
            text("ZonedDateTime", DateTimeFormatter.ISO_ZONED_DATE_TIME.format(time));
        } else {
            text("OffsetDateTime", DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(time));
        }
    }

    private void vector(VectorValue vector) throws IOException {
        requireTypeOf(vector);
        if (!typed) {
            coordinates(vector);
            return;
        }
        as("Vector", () -> {
            out.writeStartObject();
            out.writeStringField("coordinatesType", vector.type().name().replace("INTEGER", "INT"));
            out.writeFieldName("coordinates");
            coordinates(vector);
            out.writeEndObject();
        });
    }

    private void coordinates(VectorValue vector) throws IOException {
        out.writeStartArray();
        for (Value number : vector.toList().elements()) {
            String digits = vector.type() == CoordinateType.FLOAT32
                    ? Float.toString((float) ((FloatValue) number).value())
                    : ValueText.toString(number);
            if (typed) {
                out.writeString(digits);
            } else {
                out.writeNumber(digits);
            }
        }
        out.writeEndArray();
    }

    private void uuid(Value uuid) throws IOException {
        requireTypeOf(uuid);
        if (typing.lacks(MediaType.Typing.WITH_UUIDS)) {
            text("Unsupported", "Type \"UUID\" is not supported in the current MimeType.");
        } else {
            text("UUID", ValueText.toString(uuid));
        }
    }

    /** The first version of typed JSON has no placeholder. The row breaks off, but a key that is written gets a value. */
    private void requireTypeOf(Value value) throws IOException {
        if (typing.lacks(MediaType.Typing.WITH_VECTORS)) {
            if (out.getOutputContext().inObject()) {
                out.writeNull();
            }
            throw TypedValueReader.unsupported(value.kind().name());
        }
    }

    private void node(Node node) throws IOException {
        entity("Node", node.elementId, node.properties, () -> {
            out.writeFieldName(typed ? "_labels" : "labels");
            out.writeArray(node.labels.toArray(String[]::new), 0, node.labels.size());
        });
    }

    private void relationship(Relationship relationship, String start, String end) throws IOException {
        entity("Relationship", relationship.elementId, relationship.properties, () -> {
            out.writeStringField(typed ? "_start_node_element_id" : "startNodeElementId", start);
            out.writeStringField(typed ? "_end_node_element_id" : "endNodeElementId", end);
            out.writeStringField(typed ? "_type" : "type", relationship.type);
        });
    }

    private void entity(String type, String elementId, byte[] properties, Content members) throws IOException {
        as(type, () -> {
            out.writeStartObject();
            out.writeStringField(typed ? "_element_id" : "elementId", elementId);
            members.write();
            out.writeFieldName(typed ? "_properties" : "properties");
            entries(new PackReader(properties));
            out.writeEndObject();
        });
    }

    /** Bolt has each entity once, and the walk as indexes; JSON has nodes and relationships in turn. */
    private void path(PackReader in) throws IOException {
        in.beginStructure();
        List<Node> nodes = new ArrayList<>();
        for (int left = in.beginList(); left > 0; left--) {
            nodes.add(Node.read(in));
        }
        List<Relationship> relationships = new ArrayList<>();
        for (int left = in.beginList(); left > 0; left--) {
            relationships.add(Relationship.read(in));
        }
        out.writeStartArray();
        Node here = nodes.get(0);
        node(here);
        for (int steps = in.beginList() / 2; steps > 0; steps--) {
            int index = (int) in.readInteger();
            Node next = nodes.get((int) in.readInteger());
            Node start = index > 0 ? here : next;
            Node end = index > 0 ? next : here;
            relationship(relationships.get(Math.abs(index) - 1), start.elementId, end.elementId);
            node(next);
            here = next;
        }
        out.writeEndArray();
    }

    private void text(String type, String text) throws IOException {
        as(type, () -> out.writeString(text));
    }

    private void as(String type, Content content) throws IOException {
        if (!typed) {
            content.write();
            return;
        }
        out.writeStartObject();
        out.writeStringField(TypedValueReader.TYPE, type);
        out.writeFieldName(TypedValueReader.VALUE);
        content.write();
        out.writeEndObject();
    }
}
