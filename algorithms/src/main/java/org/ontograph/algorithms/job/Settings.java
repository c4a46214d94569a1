package org.ontograph.algorithms.job;

import static java.util.Objects.requireNonNullElse;
import static org.ontograph.cypher.value.NullValue.NULL;
import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.NumberValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Types;
import org.ontograph.cypher.value.Value;

/**
 * A configuration map, whose keys are matched in any case. It remembers what was read, with the defaults, so that a key
 * that nobody asked for is an error and a result can repeat the whole configuration.
 */
public final class Settings {
    private final Map<String, Value> unread = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, Value> resolved = new LinkedHashMap<>();

    /** @param maps each a map or null; later ones win */
    public Settings(Value... maps) {
        for (Value map : maps) {
            if (!map.isNull()) {
                unread.putAll(as(MapValue.class, "Map", "configuration", map).entries());
            }
        }
    }

    public static CypherException invalid(String message) {
        return Status.ARGUMENT_ERROR.exception(message);
    }

    /** One name or a list of them, each once. */
    public static List<String> names(String key, Value value) {
        return elements(value).stream()
                .map(name -> as(StringValue.class, "String", key, name).value())
                .distinct()
                .toList();
    }

    /** The id of a node that is given as itself or by its id. */
    public static long nodeId(String key, Value value) {
        long id = value instanceof NodeValue node
                ? node.id()
                : as(IntegerValue.class, "Node or Integer", key, value).value();
        if (id < 0) {
            throw invalid("Negative node ids are not supported for the field `" + key + "`");
        }
        return id;
    }

    /** The elements of a list, none for null, and anything else alone. */
    public static List<Value> elements(Value value) {
        return value instanceof ListValue list ? list.elements() : value.isNull() ? List.of() : List.of(value);
    }

    public static <E extends Enum<E>> E constant(Class<E> type, String key, String name) {
        return Arrays.stream(type.getEnumConstants())
                .filter(choice -> choice.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> invalid("Value `" + name + "` for `" + key + "` is not supported. Must be one of: "
                        + Arrays.toString(type.getEnumConstants()) + "."));
    }

    /** Whether the key has a value that was not read yet. */
    public boolean has(String key) {
        return !unread.getOrDefault(key, NULL).isNull();
    }

    /** Reads a key without repeating it in the result; Cypher's null if it is absent. */
    public Value take(String key) {
        return requireNonNullElse(unread.remove(key), NULL);
    }

    /** Notes what the result repeats for a key. */
    public void show(String key, Value value) {
        resolved.put(key, value);
    }

    /** The entries that were not read yet. */
    public MapValue rest() {
        return new MapValue(new LinkedHashMap<>(unread));
    }

    public Value value(String key, Value otherwise) {
        Value given = take(key);
        Value value = given.isNull() ? otherwise : given;
        show(key, value);
        return value;
    }

    public Value required(String key) {
        if (!has(key)) {
            throw invalid("No value specified for the mandatory configuration parameter `" + key + "`"
                    + similar(key, unread.keySet(), " (a similar parameter exists: [%s])"));
        }
        return value(key, NULL);
    }

    public boolean flag(String key, boolean otherwise) {
        return as(BooleanValue.class, "Boolean", key, value(key, toValue(otherwise))) == BooleanValue.TRUE;
    }

    public long integer(String key, long otherwise, long least, long most) {
        return integerIn(key, value(key, toValue(otherwise)), least, most);
    }

    /** A count that an int holds. */
    public int count(String key, int otherwise, int least) {
        return (int) integer(key, otherwise, least, Integer.MAX_VALUE);
    }

    public int requiredCount(String key) {
        return (int) integerIn(key, required(key), 1, Integer.MAX_VALUE);
    }

    /** Repeats the key only if it was given. */
    public long optionalInteger(String key, long otherwise, long least) {
        Value given = take(key);
        if (given.isNull()) {
            return otherwise;
        }
        show(key, given);
        return integerIn(key, given, least, Long.MAX_VALUE);
    }

    public double number(String key, double otherwise, double least, double most) {
        double number = as(NumberValue.class, "Double", key, value(key, toValue(otherwise)))
                .asDouble();
        if (!(number >= least && number <= most)) {
            throw outOfRange(key, number, least, most);
        }
        show(key, toValue(number));
        return number;
    }

    public double number(String key, double otherwise) {
        return number(key, otherwise, -Double.MAX_VALUE, Double.MAX_VALUE);
    }

    public double[] numbers(String key, double... otherwise) {
        return as(ListValue.class, "List", key, value(key, ListValue.ofFloats(otherwise))).elements().stream()
                .mapToDouble(
                        element -> as(NumberValue.class, "Double", key, element).asDouble())
                .toArray();
    }

    public String string(String key, String otherwise) {
        return as(StringValue.class, "String", key, value(key, toValue(otherwise)))
                .value();
    }

    /** The name of a property or a type. */
    public String requiredName(String key) {
        String name = as(StringValue.class, "String", key, required(key)).value();
        if (name.isBlank()) {
            throw invalid("`" + key + "` must not be empty.");
        }
        return name;
    }

    /** Repeats the key only if it was given. */
    public Optional<String> optionalName(String key) {
        if (has(key)) {
            return Optional.of(requiredName(key));
        }
        take(key);
        return Optional.empty();
    }

    /** Repeats the key as null if it was not given. */
    public Optional<String> nullableName(String key) {
        show(key, NULL);
        return optionalName(key);
    }

    public List<String> names(String key, String... otherwise) {
        List<String> names = names(key, value(key, ListValue.ofStrings(List.of(otherwise))));
        show(key, ListValue.ofStrings(names));
        return names;
    }

    public <E extends Enum<E>> E choice(String key, E otherwise) {
        E choice = constant(otherwise.getDeclaringClass(), key, string(key, otherwise.name()));
        show(key, toValue(choice.name()));
        return choice;
    }

    public long node(String key) {
        long id = nodeId(key, required(key));
        show(key, toValue(id));
        return id;
    }

    public long[] nodes(String key) {
        long[] ids = elements(take(key)).stream()
                .mapToLong(node -> nodeId(key, node))
                .toArray();
        show(key, toValue(Arrays.stream(ids).mapToObj(IntegerValue::new).toList()));
        return ids;
    }

    /** Refuses the keys that were not read, and gives the whole configuration. */
    public MapValue finish() {
        if (!unread.isEmpty()) {
            throw invalid("Unexpected configuration key" + (unread.size() > 1 ? "s: " : ": ")
                    + unread.keySet().stream()
                            .map(key -> key + similar(key, resolved.keySet(), " (Did you mean [%s]?)"))
                            .collect(Collectors.joining(", ")));
        }
        return new MapValue(resolved);
    }

    private static long integerIn(String key, Value value) {
        return value instanceof FloatValue real && real.value() == Math.rint(real.value())
                ? (long) real.value()
                : as(IntegerValue.class, "Integer", key, value).value();
    }

    private static long integerIn(String key, Value value, long least, long most) {
        long integer = integerIn(key, value);
        if (integer < least || integer > most) {
            throw outOfRange(key, integer, least, most);
        }
        return integer;
    }

    private static CypherException outOfRange(String key, Number value, Number least, Number most) {
        return invalid("Value for `" + key + "` was `" + value + "`, but must be within the range [" + least + ", "
                + most + "].");
    }

    /** Names the keys that begin or end like a mistyped one. */
    private static String similar(String key, Set<String> candidates, String format) {
        int part = Math.max(4, key.length() * 2 / 3);
        List<String> found = candidates.stream()
                .filter(other -> key.regionMatches(true, 0, other, 0, part)
                        || key.regionMatches(true, key.length() - part, other, other.length() - part, part))
                .toList();
        return found.isEmpty() ? "" : format.replace("%s", String.join(", ", found));
    }

    private static <T extends Value> T as(Class<T> type, String expected, String key, Value value) {
        if (!type.isInstance(value)) {
            throw invalid("The value of `" + key + "` must be of type `" + expected + "` but was `"
                    + Types.shortNameOf(value) + "`.");
        }
        return type.cast(value);
    }
}
