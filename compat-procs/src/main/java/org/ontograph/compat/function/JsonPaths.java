package org.ontograph.compat.function;

import static org.ontograph.cypher.value.NullValue.NULL;
import static org.ontograph.cypher.value.ToValue.toValue;

import com.jayway.jsonpath.Configuration;
import com.jayway.jsonpath.JsonPath;
import com.jayway.jsonpath.Option;
import com.jayway.jsonpath.TypeRef;
import com.jayway.jsonpath.spi.json.AbstractJsonProvider;
import com.jayway.jsonpath.spi.mapper.MappingProvider;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ontograph.compat.call.Read;
import org.ontograph.cypher.function.PolledText;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Value;

/** Evaluates JSON paths with the library that APOC uses, within a statement's time and memory. */
public final class JsonPaths {
    private static final Set<Option> DEFAULT_OPTIONS =
            Set.of(Option.DEFAULT_PATH_LEAF_TO_NULL, Option.SUPPRESS_EXCEPTIONS);

    /** The library keeps the text of a path beside each value that it finds. */
    private static final long BYTES_PER_ELEMENT = 128;

    private static final Pattern MATCH_OPERATOR =
            Pattern.compile("(?:@[\\w.\\[\\]'\"*-]*\\s*)?=~(?:\\s*/((?:\\\\.|[^/\\\\])*+)/([a-zA-Z]*))?");

    static {
        // Inside PostgreSQL the library finds no logger, and would say so in the server's log for each backend.
        System.setProperty("slf4j.internal.verbosity", "ERROR");
    }

    private final Guard guard;
    private long elements;

    private JsonPaths(Guard guard) {
        this.guard = guard;
    }

    /** @param options names of the library's options; Cypher's null for APOC's defaults */
    public static Value read(Value document, String path, Value options, Guard guard) {
        JsonPaths reader = new JsonPaths(guard);
        Configuration configuration = Configuration.builder()
                .jsonProvider(reader.new GuardedProvider())
                .mappingProvider(new Unmapped())
                .options(options.isNull() ? DEFAULT_OPTIONS : options(options))
                .build();
        JsonPath compiled = JsonPath.compile(path);
        MATCH_OPERATOR.matcher(path).results().forEach(match -> reader.rehearse(pattern(match), document));
        if (document.isNull()) {
            throw new IllegalArgumentException("A JSON path cannot be applied to null");
        }
        return reader.fromJava(compiled.read(toJava(document), configuration));
    }

    private static Set<Option> options(Value names) {
        return Read.list(names).stream()
                .map(name -> Arrays.stream(Option.values())
                        .filter(option -> toValue(option.name()).equals(name))
                        .findFirst()
                        .orElseThrow(() -> new IllegalArgumentException(
                                "Invalid pathOptions. The allowed values are: " + List.of(Option.values()))))
                .collect(Collectors.toSet());
    }

    private static Pattern pattern(MatchResult match) {
        if (!match.group().startsWith("@") || match.group(1) == null) {
            throw new IllegalArgumentException("In a JSON path, =~ has the form @.key =~ /pattern/");
        }
        return Pattern.compile(
                match.group(2).isEmpty() ? match.group(1) : "(?" + match.group(2) + ")" + match.group(1));
    }

    /** The library's own matching cannot be stopped, so a pattern must first prove to end on every value. */
    private void rehearse(Pattern pattern, Value value) {
        if (value instanceof ListValue list) {
            list.elements().forEach(element -> rehearse(pattern, element));
        } else if (value instanceof MapValue map) {
            map.entries().values().forEach(entry -> rehearse(pattern, entry));
        } else {
            pattern.matcher(new PolledText(JavaText.of(value), guard)).matches();
        }
    }

    private static @Nullable Object toJava(Value value) {
        return switch (value.kind()) {
            case NULL -> null;
            case BOOLEAN -> value == BooleanValue.TRUE;
            case INTEGER -> ((IntegerValue) value).value();
            case FLOAT -> ((FloatValue) value).value();
            case LIST ->
                ((ListValue) value).elements().stream().map(JsonPaths::toJava).toList();
            case MAP -> {
                Map<String, @Nullable Object> entries = new LinkedHashMap<>();
                ((MapValue) value).entries().forEach((key, entry) -> entries.put(key, toJava(entry)));
                yield entries;
            }
            default -> JavaText.of(value);
        };
    }

    private Value fromJava(@Nullable Object found) {
        count();
        if (found instanceof Collection<?> list) {
            return toValue(list.stream().map(this::fromJava).toList());
        } else if (found instanceof Map<?, ?> map) {
            Map<String, Value> entries = new LinkedHashMap<>();
            map.forEach((key, entry) -> entries.put(String.valueOf(key), fromJava(entry)));
            return toValue(entries);
        } else if (found instanceof Number number) {
            return number instanceof Long || number instanceof Integer
                    ? toValue(number.longValue())
                    : toValue(number.doubleValue());
        } else if (found instanceof Boolean truth) {
            return toValue(truth);
        }
        return found == null ? NULL : toValue(found.toString());
    }

    private void count() {
        guard.poll();
        guard.require(++elements * BYTES_PER_ELEMENT);
    }

    /** Plain lists and maps, since the library's other providers bind by reflection, which PL/Java denies. */
    private final class GuardedProvider extends AbstractJsonProvider {
        @Override
        public @Nullable Object parse(String json) {
            return toJava(ApocJsonReader.read(json, guard));
        }

        @Override
        public Object parse(InputStream json, String charset) {
            throw new UnsupportedOperationException("A JSON path reads no stream");
        }

        @Override
        public String toJson(Object json) {
            return ApocJsonWriter.writeInOrder(fromJava(json), guard);
        }

        @Override
        public Object createArray() {
            return new ArrayList<>();
        }

        @Override
        public Object createMap() {
            return new LinkedHashMap<>();
        }

        @Override
        public boolean isMap(Object json) {
            guard.poll();
            return super.isMap(json);
        }

        @Override
        public void setArrayIndex(Object array, int index, Object element) {
            guard.poll();
            guard.require(index * BYTES_PER_ELEMENT);
            super.setArrayIndex(array, index, element);
        }
    }

    /** Filters ask only for the lists and maps that they already have. */
    private static final class Unmapped implements MappingProvider {
        @Override
        public <T> T map(Object source, Class<T> type, Configuration configuration) {
            return type.cast(source);
        }

        @Override
        public <T> T map(Object source, TypeRef<T> type, Configuration configuration) {
            throw new UnsupportedOperationException("A JSON path binds no types");
        }
    }
}
