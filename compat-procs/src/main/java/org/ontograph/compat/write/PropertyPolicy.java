package org.ontograph.compat.write;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.ontograph.compat.call.Config;
import org.ontograph.compat.call.Read;
import org.ontograph.cypher.function.Regex;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;

/** What becomes of a property when two entities are folded into one: the {@code properties} entry of a config. */
record PropertyPolicy(Config config, QueryContext context) {
    private static final String EVERY_KEY = ".*";

    private enum Rule {
        OVERWRITE,
        OVERRIDE,
        DISCARD,
        COMBINE
    }

    /** Deletes the source, and gives its properties to the target. */
    void fold(EntityValue source, EntityValue target) {
        Map<String, Value> properties = new LinkedHashMap<>(source.properties());
        context.graph().delete(source);
        properties.forEach((key, value) -> {
            Value present = target.property(key);
            Rule rule = present.isNull() ? Rule.OVERWRITE : rule(key, target);
            if (rule != Rule.DISCARD) {
                context.graph().setProperty(target, key, rule == Rule.COMBINE ? combined(present, value) : value);
            }
        });
    }

    private Rule rule(String key, EntityValue target) {
        if (config.get("properties") instanceof MapValue byPattern) {
            String pattern = byPattern.entries().keySet().stream()
                    .filter(candidate -> !candidate.equals(EVERY_KEY)
                            && (key.equals(candidate) || Regex.matches(key, candidate, context.guard())))
                    .findFirst()
                    .orElse(EVERY_KEY);
            return new Config(byPattern.entries()).choice(pattern, Rule.OVERWRITE);
        }
        return config.choice("properties", target instanceof NodeValue ? Rule.OVERWRITE : Rule.COMBINE);
    }

    /** The distinct elements of both; as text when their types differ, since a property holds one type. */
    private Value combined(Value present, Value added) {
        record Typed(Value.Kind kind, Value value) {}
        List<Value> values = Stream.concat(Read.list(present).stream(), Read.list(added).stream())
                .map(value -> new Typed(value.kind(), value))
                .distinct()
                .map(Typed::value)
                .toList();
        if (values.size() == 1 && !config.flag("singleElementAsArray", false)) {
            return values.get(0);
        }
        boolean mixed = values.stream().map(Value::kind).distinct().count() > 1;
        return mixed
                ? ListValue.ofStrings(values.stream().map(ValueText::toString).toList())
                : new ListValue(values);
    }
}
