package org.ontograph.compat.meta;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import org.ontograph.compat.call.Fields;
import org.ontograph.compat.meta.Census.Owner;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.catalog.GraphCatalog;
import org.ontograph.store.catalog.Tables;

/** A census as the map of {@code apoc.meta.schema} and as the rows of {@code apoc.meta.data}. */
final class MetaSchema {
    private final Census census;
    private final GraphCatalog catalog;
    private final TableComments notes;
    private final SortedMap<String, SortedMap<String, RelationshipSummary>> outgoing;
    private final SortedMap<String, SortedMap<String, RelationshipSummary>> incoming;
    private final Map<String, Fields> typeProperties = new HashMap<>();

    MetaSchema(Census data, GraphCatalog catalog, TableComments notes) {
        this.notes = notes;
        this.census = data.with(catalog.ontology());
        this.catalog = catalog;
        outgoing = census.outgoing();
        incoming = census.incoming();
    }

    MapValue toMap() {
        Fields schema = new Fields();
        Map<String, Long> labels = census.labelCounts();
        labels.forEach((label, count) -> schema.put(label, describeLabel(label, count)));
        census.typeCounts()
                .forEach((type, count) -> schema.put(
                        labels.containsKey(type) ? type + " (RELATIONSHIP)" : type,
                        notes.describe(Owner.type(type))
                                .put("type", "relationship")
                                .put("count", count)
                                .put("properties", typeProperties(type))));
        return schema.toMap();
    }

    private Fields describeLabel(String label, long count) {
        Owner owner = Owner.label(label);
        boolean hasUnique = census.propertiesOf(owner).keySet().stream()
                .anyMatch(key -> PropertyRules.of(owner, key, catalog).unique());
        return notes.describe(owner)
                .put("type", "node")
                .put("count", count)
                .put("labels", hasUnique ? census.companions(label) : List.of())
                .put("properties", properties(owner))
                .put("relationships", relationships(label));
    }

    /** As in APOC, a type that goes both ways shows as outgoing, and its counts are those of {@link #toRows}. */
    private Fields relationships(String label) {
        Fields relationships = new Fields();
        sides(incoming, label).forEach((type, side) -> {
            if (!side.others().isEmpty()) {
                RelationshipSummary source = Objects.requireNonNull(
                        sides(outgoing, side.others().first()).get(type));
                relationships.put(type, relationship(type, "in", source.relationships(), side));
            }
        });
        sides(outgoing, label)
                .forEach((type, side) -> relationships.put(type, relationship(type, "out", side.opposite(), side)));
        return relationships;
    }

    private Fields relationship(String type, String direction, long count, RelationshipSummary side) {
        return new Fields()
                .put("direction", direction)
                .put("count", count)
                .put("labels", side.others())
                .put("properties", typeProperties(type));
    }

    private Fields typeProperties(String type) {
        return typeProperties.computeIfAbsent(type, name -> properties(Owner.type(name)));
    }

    private Fields properties(Owner owner) {
        Fields properties = new Fields();
        census.propertiesOf(owner).forEach((key, dataType) -> {
            PropertyRules rules = PropertyRules.of(owner, key, catalog);
            Fields property = notes.describe(owner, key)
                    .put("type", DataTypes.apocName(dataType))
                    .put("indexed", rules.indexed())
                    .put("existence", rules.required());
            properties.put(
                    key,
                    owner.entity() == Entity.NODE
                            ? property.put("unique", rules.unique())
                            : property.put("array", DataTypes.isList(dataType)));
        });
        return properties;
    }

    List<Value[]> toRows() {
        List<Fields> rows = new ArrayList<>();
        outgoing.forEach(
                (label, sides) -> sides.forEach((type, side) -> rows.add(linkRow(Owner.type(type), label, side))));
        census.typeCounts().keySet().forEach(type -> rows.addAll(propertyRows(Owner.type(type))));
        for (String label : census.labelCounts().keySet()) {
            sides(outgoing, label).forEach((type, side) -> rows.add(linkRow(Owner.label(label), type, side)));
            rows.addAll(propertyRows(Owner.label(label)));
        }
        return rows.stream().map(Fields::toRow).toList();
    }

    private static Fields linkRow(Owner owner, String name, RelationshipSummary side) {
        long nodes = Math.max(1, side.nodes());
        return row(owner, name, new PropertyRules(false, false, false), "RELATIONSHIP")
                .put("count", side.nodes())
                .put("array", side.relationships() > side.nodes())
                .put("left", side.relationships() / nodes)
                .put("right", side.opposite() / nodes)
                .put("other", side.others());
    }

    private List<Fields> propertyRows(Owner owner) {
        List<Fields> rows = new ArrayList<>();
        census.propertiesOf(owner).forEach((key, dataType) -> {
            PropertyRules rules = PropertyRules.of(owner, key, catalog);
            boolean listsCompanions = rules.unique() && owner.entity() == Entity.NODE;
            rows.add(row(owner, key, rules, DataTypes.apocName(dataType))
                    .put("array", DataTypes.isList(dataType))
                    .put("otherLabels", listsCompanions ? census.companions(owner.name()) : List.of()));
        });
        return rows;
    }

    private static Fields row(Owner owner, String property, PropertyRules rules, String type) {
        return new Fields()
                .put("label", owner.name())
                .put("property", property)
                .put("count", 0)
                .put("unique", rules.unique())
                .put("index", rules.indexed())
                .put("existence", rules.required())
                .put("type", type)
                .put("array", false)
                .put("sample", NullValue.NULL)
                .put("left", 0)
                .put("right", 0)
                .put("other", List.of())
                .put("otherLabels", List.of())
                .put("elementType", Tables.nameOf(owner.entity()));
    }

    private static Map<String, RelationshipSummary> sides(
            Map<String, SortedMap<String, RelationshipSummary>> byLabel, String label) {
        return byLabel.getOrDefault(label, Collections.emptySortedMap());
    }
}
