package org.ontograph.compat.path;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.Graph;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;

/** APOC's choice of relationships, such as {@code KNOWS>|<LIKES|NEAR}. Without a type, an alternative allows any. */
public record RelationshipFilter(List<Alternative> alternatives) {
    /** @param types one type, or none for any */
    public record Alternative(Direction direction, List<String> types) {
        boolean allows(RelationshipValue relationship, NodeValue from) {
            return (types.isEmpty() || types.contains(relationship.type()))
                    && switch (direction) {
                        case OUTGOING -> relationship.start().equals(from);
                        case INCOMING -> relationship.end().equals(from);
                        case BOTH -> true;
                    };
        }
    }

    public static RelationshipFilter parse(String text) {
        return new RelationshipFilter(Arrays.stream(text.split("\\|"))
                .map(RelationshipFilter::alternative)
                .toList());
    }

    private static Alternative alternative(String text) {
        int open = text.indexOf('`');
        int close = text.lastIndexOf('`');
        String type = open < close
                ? text.substring(open + 1, close)
                : text.replaceAll("[<>:]", "").strip();
        String arrows = open < close ? text.substring(0, open) + text.substring(close) : text;
        Direction direction =
                arrows.contains("<") ? Direction.INCOMING : arrows.contains(">") ? Direction.OUTGOING : Direction.BOTH;
        return new Alternative(direction, type.isEmpty() ? List.of() : List.of(type));
    }

    RelationshipFilter reversed() {
        return new RelationshipFilter(alternatives.stream()
                .map(each -> new Alternative(each.direction().reversed(), each.types()))
                .toList());
    }

    /** For each node its relationships, in Neo4j's usual order: by alternative, and then the newest first. */
    public List<List<RelationshipValue>> expand(Graph graph, List<NodeValue> nodes) {
        Alternative widest = union(alternatives);
        List<List<RelationshipValue>> found = graph.expand(nodes, widest.direction(), widest.types());
        return IntStream.range(0, nodes.size())
                .mapToObj(i -> alternatives.stream()
                        .flatMap(alternative -> found.get(i).stream()
                                .filter(relationship -> alternative.allows(relationship, nodes.get(i)))
                                .sorted(Comparator.comparingLong(RelationshipValue::id)
                                        .reversed()))
                        .toList())
                .toList();
    }

    /** The ids of the nodes one step from any of the given ones; an id may repeat. */
    LongStream neighbours(Graph graph, long[] ids) {
        return alternatives.stream().collect(Collectors.groupingBy(Alternative::direction)).values().stream()
                .map(RelationshipFilter::union)
                .flatMapToLong(step -> Arrays.stream(graph.neighbours(ids, step.direction(), step.types())));
    }

    private static Alternative union(List<Alternative> alternatives) {
        List<Direction> directions =
                alternatives.stream().map(Alternative::direction).distinct().toList();
        boolean anyType = alternatives.stream()
                .anyMatch(alternative -> alternative.types().isEmpty());
        return new Alternative(
                directions.size() == 1 ? directions.get(0) : Direction.BOTH,
                anyType
                        ? List.of()
                        : alternatives.stream()
                                .flatMap(alternative -> alternative.types().stream())
                                .distinct()
                                .toList());
    }
}
