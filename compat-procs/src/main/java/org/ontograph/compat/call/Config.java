package org.ontograph.compat.call;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.NumberValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;

/** An APOC configuration map, in which a number or a flag may also be written as text. */
public record Config(Map<String, Value> entries) {
    public static Config of(Value config) {
        return new Config(Read.map(config, "config"));
    }

    public Value get(String key) {
        return entries.getOrDefault(key, NullValue.NULL);
    }

    /** The value under a key, or else under the older name of that key. */
    public Value get(String key, String formerKey) {
        return Read.list(get(key)).isEmpty() ? get(formerKey) : get(key);
    }

    public String string(String key, String otherwise) {
        return get(key).isNull() ? otherwise : Read.string(get(key), key);
    }

    public long integer(String key, long otherwise) {
        Value value = get(key);
        if (value instanceof FloatValue real) {
            return (long) real.value();
        }
        if (value instanceof StringValue text && text.value().matches("-?\\d{1,18}")) {
            return Long.parseLong(text.value());
        }
        return value.isNull() ? otherwise : Read.integer(value, key);
    }

    public boolean flag(String key, boolean otherwise) {
        Value value = get(key);
        if (value instanceof StringValue text) {
            return !Set.of("", "false", "no", "0").contains(text.value().toLowerCase(Locale.ROOT));
        }
        if (value instanceof NumberValue number) {
            return number.asDouble() != 0;
        }
        return value.isNull() ? otherwise : Read.flag(value, key);
    }

    public <E extends Enum<E>> E choice(String key, E otherwise) {
        String name = string(key, otherwise.name());
        E[] choices = otherwise.getDeclaringClass().getEnumConstants();
        return Arrays.stream(choices)
                .filter(choice -> choice.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> Status.ARGUMENT_ERROR.exception(
                        "Invalid " + key + ": '" + name + "'. Must be one of " + Arrays.toString(choices)));
    }
}
