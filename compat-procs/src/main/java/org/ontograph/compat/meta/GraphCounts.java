package org.ontograph.compat.meta;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ontograph.compat.call.Fields;
import org.ontograph.compat.schema.IndexOptions;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.store.catalog.ConstraintDefinition;
import org.ontograph.store.catalog.GraphCatalog;
import org.ontograph.store.catalog.IndexDefinition;
import org.ontograph.store.catalog.Shape.Link;

/** The section GRAPH COUNTS of {@code db.stats.retrieve}. */
final class GraphCounts {
    private GraphCounts() {}

    static Fields of(Census census, GraphCatalog catalog) {
        return new Fields()
                .put("nodes", list(nodes(census)))
                .put("relationships", list(relationships(census)))
                .put("indexes", list(catalog.indexes().stream().map(GraphCounts::index)))
                .put("constraints", list(catalog.constraints().stream().map(GraphCounts::constraint)));
    }

    private static Stream<Fields> nodes(Census census) {
        return Stream.concat(
                Stream.of(counted(census.nodeCount())),
                census.labelCounts().entrySet().stream()
                        .map(label -> counted(label.getValue()).put("label", label.getKey())));
    }

    private static Stream<Fields> relationships(Census census) {
        List<Fields> counts = new ArrayList<>(List.of(counted(census.relationshipCount())));
        census.typeCounts().forEach((type, count) -> {
            counts.add(counted(count).put("relationshipType", type));
            byLabel(census, type, "startLabel", Link::sources).forEach(counts::add);
            byLabel(census, type, "endLabel", Link::targets).forEach(counts::add);
        });
        return counts.stream();
    }

    private static Stream<Fields> byLabel(Census census, String type, String end, Function<Link, List<String>> labels) {
        Map<String, Long> counts = new TreeMap<>();
        census.links().stream().filter(link -> link.type().equals(type)).forEach(link -> labels.apply(link)
                .forEach(label -> counts.merge(label, link.count(), Long::sum)));
        return counts.entrySet().stream()
                .map(label ->
                        counted(label.getValue()).put("relationshipType", type).put(end, label.getKey()));
    }

    private static Fields index(IndexDefinition index) {
        return new Fields()
                .put(index.entity() == Entity.NODE ? "labels" : "relationshipTypes", index.labelsOrTypes())
                .put("properties", index.properties())
                .put("indexType", index.kind().name())
                .put("indexProvider", IndexOptions.provider(index.kind()))
                .put("indexConfig", index.options());
    }

    private static Fields constraint(ConstraintDefinition constraint) {
        String type =
                switch (constraint.kind()) {
                    case UNIQUE -> "Uniqueness constraint";
                    case KEY -> "Node Key";
                    case EXISTENCE -> "Existence constraint";
                    case PROPERTY_TYPE -> "Property type constraint";
                };
        return new Fields()
                .put(constraint.entity() == Entity.NODE ? "label" : "relationshipType", constraint.labelOrType())
                .put("properties", constraint.properties())
                .put("type", type);
    }

    private static Fields counted(long count) {
        return new Fields().put("count", count);
    }

    private static ListValue list(Stream<Fields> maps) {
        return ListValue.copyOf(maps.map(Fields::toMap).toList());
    }
}
