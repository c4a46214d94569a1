package org.ontograph.cypher.value;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;

/** Writes values in Cypher's syntax, and stops soon after a given length. */
final class LiteralWriter {

    private final StringBuilder text = new StringBuilder();
    private final int limit;

    LiteralWriter(int limit) {
        this.limit = limit;
    }

    StringBuilder write(Value value) {
        return switch (value.kind()) {
            case NULL -> text.append("null");
            case BOOLEAN, INTEGER, FLOAT, POINT, VECTOR -> text.append(ValueText.toString(value));
            case STRING -> string(((StringValue) value).value());
            case DATE, TIME, LOCAL_TIME, DATE_TIME, LOCAL_DATE_TIME, DURATION, UUID -> constructorCall(value);
            case LIST, BYTES -> list(Lists.elements(value));
            case MAP -> map(((MapValue) value).entries());
            case NODE -> text.append('(').append(((NodeValue) value).id()).append(')');
            case RELATIONSHIP ->
                text.append('[').append(((RelationshipValue) value).id()).append(']');
            case PATH -> path((PathValue) value);
        };
    }

    private boolean hasRoom() {
        return text.length() <= limit;
    }

    private StringBuilder string(String string) {
        text.append('\'');
        for (int i = 0; i < string.length() && hasRoom(); i++) {
            char next = string.charAt(i);
            text.append(next == '\'' || next == '\\' ? "\\" : "").append(next);
        }
        return text.append('\'');
    }

    private StringBuilder constructorCall(Value value) {
        text.append(Types.shortNameOf(value).toLowerCase(Locale.ROOT)).append('(');
        return string(ValueText.toString(value)).append(')');
    }

    private StringBuilder list(List<Value> elements) {
        text.append('[');
        for (int i = 0; i < elements.size() && hasRoom(); i++) {
            text.append(i == 0 ? "" : ", ");
            write(elements.get(i));
        }
        return text.append(']');
    }

    private StringBuilder map(Map<String, Value> entries) {
        text.append('{');
        String separator = "";
        for (Map.Entry<String, Value> entry : entries.entrySet()) {
            if (!hasRoom()) {
                break;
            }
            String key = entry.getKey();
            text.append(separator).append(Names.quotedIfNeeded(key)).append(": ");
            write(entry.getValue());
            separator = ", ";
        }
        return text.append('}');
    }

    private StringBuilder path(PathValue path) {
        write(path.nodes().get(0));
        for (int i = 0; i < path.relationships().size() && hasRoom(); i++) {
            text.append('-');
            write(path.relationships().get(i)).append('-');
            write(path.nodes().get(i + 1));
        }
        return text;
    }
}
