package org.ontograph.compat.call;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Names;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;

/** Reads an argument as what it must be. A null list or map is empty; any other null is an error that names it. */
public final class Read {
    private Read() {}

    public static <T extends Value> T as(Class<T> type, Value value, String name) {
        if (type.isInstance(value)) {
            return type.cast(value);
        }
        throw Status.ARGUMENT_ERROR.exception(
                "`" + name + "` must not be " + (value.isNull() ? "null" : "of type " + value.kind()));
    }

    public static String string(Value value, String name) {
        return as(StringValue.class, value, name).value();
    }

    public static String stringOrEmpty(Value value, String name) {
        return value.isNull() ? "" : string(value, name);
    }

    /** A label, a relationship type or a property key. */
    public static String token(Value value, String name) {
        String token = string(value, name);
        if (!Names.isToken(token)) {
            throw Status.ARGUMENT_ERROR.exception("`" + name + "` must not be empty or hold a null byte");
        }
        return token;
    }

    public static List<String> tokens(Value value, String name) {
        return list(value).stream().map(element -> token(element, name)).toList();
    }

    /** For {@code apoc.create.*}, which passes over nulls. */
    public static List<String> tokensOrNulls(Value value, String name) {
        return list(value).stream()
                .filter(element -> !element.isNull())
                .map(element -> token(element, name))
                .toList();
    }

    public static long integer(Value value, String name) {
        return as(IntegerValue.class, value, name).value();
    }

    public static boolean flag(Value value, String name) {
        return as(BooleanValue.class, value, name).value();
    }

    public static NodeValue node(Value value, String name) {
        return as(NodeValue.class, value, name);
    }

    /** A single value is a list of one. */
    public static List<Value> list(Value value) {
        if (value instanceof ListValue list) {
            return list.elements();
        }
        return value.isNull() ? List.of() : List.of(value);
    }

    public static <T extends Value> List<T> listOf(Class<T> type, Value value, String name) {
        return list(value).stream().map(element -> as(type, element, name)).toList();
    }

    /** An entity stands for its properties. */
    public static Map<String, Value> map(Value value, String name) {
        if (value instanceof EntityValue entity) {
            return entity.properties();
        }
        return value.isNull() ? Map.of() : as(MapValue.class, value, name).entries();
    }

    /** The entries of a map that an entity can hold: those that are not null. */
    public static Map<String, Value> properties(Value value, String name) {
        Map<String, Value> properties = new LinkedHashMap<>(map(value, name));
        properties.values().removeIf(Value::isNull);
        return properties;
    }
}
