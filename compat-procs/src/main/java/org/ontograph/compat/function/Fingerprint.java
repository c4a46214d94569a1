package org.ontograph.compat.function;

import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.cypher.value.Footprint;
import org.ontograph.cypher.value.Lists;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.PathValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.cypher.value.Value;

/** APOC's digest of a value: that of its text, in which the value of each property stands as its own digest. */
record Fingerprint(Set<String> excludedKeys, Guard guard) {
    String of(Value value) {

        return DigestUtils.md5Hex(content(value)).toUpperCase(Locale.ROOT);
    }

    private String content(Value value) {
        guard.poll();
        if (value instanceof NodeValue node) {
            return node.unorderedLabels().stream().sorted().collect(Collectors.joining()) + content(node.properties());
        }
        if (value instanceof RelationshipValue relationship) {
            return relationship.type()
                    + of(relationship.start())
                    + of(relationship.end())
                    + content(relationship.properties());
        }
        if (value instanceof PathValue path) {
            return content(path.nodes()) + content(path.relationships());
        }
        if (value instanceof MapValue map) {
            return content(map.entries());
        }
        return value.isNull() || Lists.isList(value) ? content(Lists.elements(value)) : JavaText.of(value);
    }

    private String content(List<? extends Value> elements) {
        guard.require(Footprint.of(toValue(elements)));
        return elements.stream().map(this::content).collect(Collectors.joining());
    }

    private String content(Map<String, Value> entries) {
        return new TreeMap<>(entries)
                .entrySet().stream()
                        .filter(entry -> !excludedKeys.contains(entry.getKey()))
                        .map(entry -> entry.getKey() + of(entry.getValue()))
                        .collect(Collectors.joining());
    }
}
