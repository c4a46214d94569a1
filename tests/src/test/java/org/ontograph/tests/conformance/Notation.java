package org.ontograph.tests.conformance;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.neo4j.driver.Value;
import org.neo4j.driver.types.Entity;
import org.neo4j.driver.types.IsoDuration;
import org.neo4j.driver.types.Node;
import org.neo4j.driver.types.Path;
import org.neo4j.driver.types.Relationship;
import org.neo4j.driver.types.TypeSystem;
import org.ontograph.cypher.value.DurationValue;
import org.ontograph.cypher.value.ValueText;

/** One text for each value that a driver returns, without ids. The two suites differ only in how they write scalars. */
public record Notation(Function<Value, String> scalars, boolean sortsLists) {
    static final Comparator<String> BY_CODE_POINT =
            Comparator.comparing(text -> text.codePoints().toArray(), Arrays::compare);
    private static final TypeSystem TYPES = TypeSystem.getDefault();

    public String of(Value value) {
        if (value.hasType(TYPES.NODE())) {
            return node(value.asNode());
        } else if (value.hasType(TYPES.RELATIONSHIP())) {
            return relationship(value.asRelationship());
        } else if (value.hasType(TYPES.PATH())) {
            return path(value.asPath());
        } else if (value.hasType(TYPES.MAP())) {
            return map(value.asMap(this::of));
        }
        return value.hasType(TYPES.LIST()) ? list(value.asList(this::of)) : scalars.apply(value);
    }

    String list(List<String> elements) {
        return (sortsLists ? elements.stream().sorted(BY_CODE_POINT) : elements.stream())
                .collect(Collectors.joining(", ", "[", "]"));
    }

    static String map(Map<String, String> entries) {
        return entries.keySet().stream()
                .sorted(BY_CODE_POINT)
                .map(key -> key + ": " + entries.get(key))
                .collect(Collectors.joining(", ", "{", "}"));
    }

    /** What stands between the brackets of a node or a relationship. */
    static String entity(Collection<String> labelsOrType, String properties) {
        return labelsOrType.stream()
                        .sorted(BY_CODE_POINT)
                        .map(name -> ":" + name)
                        .collect(Collectors.joining()) + " " + properties;
    }

    static String duration(IsoDuration duration) {
        return ValueText.toString(
                new DurationValue(duration.months(), duration.days(), duration.seconds(), duration.nanoseconds()));
    }

    private String node(Node node) {
        List<String> labels = new ArrayList<>();
        node.labels().forEach(labels::add);
        return "(" + entity(labels, properties(node)) + ")";
    }

    private String relationship(Relationship relationship) {
        return "[" + entity(List.of(relationship.type()), properties(relationship)) + "]";
    }

    private String properties(Entity entity) {
        return map(entity.asMap(this::of));
    }

    private String path(Path path) {
        StringBuilder text = new StringBuilder("<").append(node(path.start()));
        for (Path.Segment segment : path) {
            boolean forward = segment.relationship()
                    .startNodeElementId()
                    .equals(segment.start().elementId());
            text.append(forward ? "-" : "<-")
                    .append(relationship(segment.relationship()))
                    .append(forward ? "->" : "-")
                    .append(node(segment.end()));
        }
        return text.append(">").toString();
    }
}
