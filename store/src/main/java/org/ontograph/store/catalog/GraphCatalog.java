package org.ontograph.store.catalog;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.ontograph.cypher.ast.Command.ConstraintKind;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.graph.IndexCatalog;
import org.ontograph.cypher.graph.IndexCatalog.Index;
import org.ontograph.cypher.value.ElementIds;

/**
 * What is declared about a graph at one moment.
 *
 * @param version differs for every state of every graph's indexes, constraints and ontology
 * @param isMapped whether it maps the user's tables, and has none for nodes and relationships
 */
public record GraphCatalog(
        String name,
        long version,
        ElementIds elementIds,
        Tables tables,
        boolean isMapped,
        List<IndexDefinition> indexes,
        List<ConstraintDefinition> constraints,
        Ontology ontology)
        implements IndexCatalog {
    public Optional<IndexDefinition> index(String indexName) {
        return indexes.stream().filter(index -> index.name().equals(indexName)).findFirst();
    }

    /** The B-tree indexes that hold every entity with one of these labels or types. */
    public List<IndexDefinition> sortedIndexes(Entity entity, List<String> labelsOrTypes) {
        List<IndexDefinition> found = new ArrayList<>();
        for (IndexDefinition index : indexes) {
            if (index.isSorted()
                    && index.entity() == entity
                    && labelsOrTypes.contains(index.labelsOrTypes().get(0))) {
                found.add(index);
            }
        }
        return found;
    }

    /** The longest run of one index's first keys that are all among these, or all the keys of a unique one. */
    public List<String> sortedBy(Entity entity, List<String> labelsOrType, List<String> keys) {
        List<String> best = List.of();
        for (IndexDefinition index : sortedIndexes(entity, labelsOrType)) {
            List<String> usable = index.properties().stream()
                    .limit(Predicates.MAX_SORTED_PROPERTIES)
                    .takeWhile(keys::contains)
                    .toList();
            if (index.isUnique() && usable.size() == index.properties().size()) {
                return usable;
            }
            best = usable.size() > best.size() ? usable : best;
        }
        return best;
    }

    @Override
    public List<Index> indexes(Entity entity, String labelOrType) {
        return sortedIndexes(entity, List.of(labelOrType)).stream()
                .map(index -> new Index(index.properties(), index.isUnique()))
                .toList();
    }

    @Override
    public Map<String, List<String>> declaredLabels() {
        return ontology.types().keySet().stream()
                .collect(Collectors.toMap(type -> type, type -> ontology.withAncestors(List.of(type))));
    }

    /** Whether anything is declared that a write may break for a while, such as a required property. */
    public boolean hasRules() {
        return !ontology.types().isEmpty()
                || constraints.stream().anyMatch(constraint -> constraint.kind() != ConstraintKind.UNIQUE);
    }
}
