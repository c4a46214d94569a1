package org.ontograph.compat.meta;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ontograph.compat.call.Config;
import org.ontograph.compat.call.Fields;
import org.ontograph.compat.call.Rows;
import org.ontograph.compat.schema.SchemaText;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.VirtualNode;
import org.ontograph.cypher.value.VirtualRelationship;
import org.ontograph.store.catalog.GraphCatalog;
import org.ontograph.store.catalog.IndexDefinition;

/** A census as a small virtual graph, with a node for each label. */
final class MetaGraph {
    /** A label and a type that leaves it, and a label that the type reaches. */
    private record Arrow(
            String source, RelationshipSummary leaving, String type, RelationshipSummary arriving, String target) {
        boolean occurs() {
            return leaving.others().contains(target);
        }
    }

    private MetaGraph() {}

    /** @param onlyOccurring whether to leave out the pairs of labels that the type has at its ends but never joins */
    static List<Value[]> counted(Census census, Config config, boolean onlyOccurring) {
        NameFilter labels = NameFilter.ofLabels(config);
        NameFilter types = NameFilter.ofTypes(config);
        Map<String, NodeValue> nodes = new TreeMap<>();
        census.labelCounts().forEach((label, count) -> {
            if (labels.allows(label)) {
                nodes.put(label, node(label, new Fields().put("count", count)));
            }
        });
        Map<String, Long> typeCounts = census.typeCounts();
        return graph(
                nodes,
                arrows(census).filter(arrow -> types.allows(arrow.type()) && (!onlyOccurring || arrow.occurs())),
                arrow -> new Fields()
                        .put("type", arrow.type())
                        .put("out", arrow.leaving().relationships())
                        .put("in", arrow.arriving().relationships())
                        .put("count", typeCounts.getOrDefault(arrow.type(), 0L)));
    }

    static List<Value[]> withSchema(Census census, GraphCatalog catalog) {
        Set<String> labels = new TreeSet<>(census.labelCounts().keySet());
        List<IndexDefinition> indexes = catalog.indexes().stream()
                .filter(index -> index.entity() == Entity.NODE)
                .toList();
        indexes.forEach(index -> labels.addAll(index.labelsOrTypes()));
        Map<String, NodeValue> nodes = new TreeMap<>();
        for (String label : labels) {
            List<String> keys = indexes.stream()
                    .filter(index -> !index.isUnique() && index.labelsOrTypes().contains(label))
                    .map(index -> String.join(",", index.properties()))
                    .toList();
            List<String> constraints = catalog.constraints().stream()
                    .filter(each ->
                            each.entity() == Entity.NODE && each.labelOrType().equals(label))
                    .map(each -> SchemaText.description(each, catalog))
                    .toList();
            nodes.put(label, node(label, new Fields().put("indexes", keys).put("constraints", constraints)));
        }
        return graph(nodes, arrows(census), arrow -> new Fields().put("name", arrow.type()));
    }

    private static NodeValue node(String label, Fields properties) {
        return new VirtualNode(
                List.of(label), properties.put("name", label).toMap().entries());
    }

    private static Stream<Arrow> arrows(Census census) {
        SortedMap<String, SortedMap<String, RelationshipSummary>> incoming = census.incoming();
        List<Arrow> arrows = new ArrayList<>();
        census.outgoing()
                .forEach((source, sides) -> sides.forEach((type, leaving) -> incoming.forEach((target, byType) -> {
                    RelationshipSummary arriving = byType.get(type);
                    if (arriving != null) {
                        arrows.add(new Arrow(source, leaving, type, arriving, target));
                    }
                })));
        return arrows.stream();
    }

    private static List<Value[]> graph(
            Map<String, NodeValue> nodes, Stream<Arrow> arrows, Function<Arrow, Fields> properties) {
        List<Value> relationships = new ArrayList<>();
        arrows.forEach(arrow -> {
            NodeValue source = nodes.get(arrow.source());
            NodeValue target = nodes.get(arrow.target());
            if (source != null && target != null) {
                relationships.add(new VirtualRelationship(
                        source,
                        arrow.type(),
                        target,
                        properties.apply(arrow).toMap().entries()));
            }
        });
        return Rows.one(ListValue.copyOf(nodes.values()), new ListValue(relationships));
    }
}
