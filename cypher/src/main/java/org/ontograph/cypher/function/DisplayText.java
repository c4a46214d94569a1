package org.ontograph.cypher.function;

import java.util.stream.Collectors;
import org.ontograph.cypher.value.Lists;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Names;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.PathValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;

/** What Cypher 25's {@code toString()} gives: text for a person, in which strings have no quotes and entities no properties. */
final class DisplayText {
    private DisplayText() {}

    static String of(Value value) {
        if (Lists.isList(value)) {
            return Lists.elements(value).stream().map(DisplayText::of).collect(Collectors.joining(", ", "[", "]"));
        } else if (value instanceof MapValue map) {
            return map.entries().keySet().stream()
                    .sorted()
                    .map(key -> Names.quotedIfNeeded(key) + ": " + of(map.get(key)))
                    .collect(Collectors.joining(", ", "{", "}"));
        } else if (value instanceof NodeValue node) {
            return node.labels().stream()
                    .sorted()
                    .map(label -> ":" + Names.quotedIfNeeded(label))
                    .collect(Collectors.joining("", "(", ")"));
        } else if (value instanceof RelationshipValue relationship) {
            return "[:" + Names.quotedIfNeeded(relationship.type()) + "]";
        }
        return value instanceof PathValue path ? path(path) : ValueText.toString(value);
    }

    private static String path(PathValue path) {
        StringBuilder text = new StringBuilder(of(path.nodes().get(0)));
        for (int i = 0; i < path.relationships().size(); i++) {
            RelationshipValue step = path.relationships().get(i);
            boolean forwards = step.start().equals(path.nodes().get(i));
            text.append(forwards ? "-" : "<-")
                    .append(of(step))
                    .append(forwards ? "->" : "-")
                    .append(of(path.nodes().get(i + 1)));
        }
        return text.toString();
    }
}
