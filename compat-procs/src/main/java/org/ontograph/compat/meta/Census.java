package org.ontograph.compat.meta;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.store.catalog.Ontology;
import org.ontograph.store.catalog.Shape.Fan;
import org.ontograph.store.catalog.Shape.Link;

/**
 * Exact counts of a graph's data, by sorted set of labels, and the properties of each label and type.
 *
 * @param properties for each label or type, the data type of each key
 */
public record Census(
        Map<List<String>, Long> nodes,
        List<Link> links,
        List<Fan> fans,
        Map<Owner, SortedMap<String, String>> properties) {
    /** A label or a relationship type. */
    record Owner(Entity entity, String name) {
        static Owner label(String name) {
            return new Owner(Entity.NODE, name);
        }

        static Owner type(String name) {
            return new Owner(Entity.RELATIONSHIP, name);
        }
    }

    /** With what the ontology declares, so that a graph without data has a shape too. */
    Census with(Ontology ontology) {
        Map<List<String>, Long> allNodes = new LinkedHashMap<>(nodes);
        List<Link> allLinks = new ArrayList<>(links);
        Map<Owner, SortedMap<String, String>> allProperties = new HashMap<>(properties);
        for (Ontology.DeclaredType type : ontology.types().values()) {
            boolean relation = type.kind() == Ontology.TypeKind.RELATION;
            if (relation) {
                allLinks.add(new Link(player(type, 0), type.name(), player(type, 1), 0));
            } else if (type.kind() == Ontology.TypeKind.ENTITY) {
                allNodes.putIfAbsent(List.of(type.name()), 0L);
            }
            Owner owner = relation ? Owner.type(type.name()) : Owner.label(type.name());
            SortedMap<String, String> keys = new TreeMap<>(propertiesOf(owner));
            type.properties().forEach(property -> keys.putIfAbsent(property.name(), property.dataType()));
            allProperties.put(owner, keys);
        }
        return new Census(allNodes, allLinks, fans, allProperties);
    }

    private static List<String> player(Ontology.DeclaredType relation, int ordinal) {
        return relation.roles().stream()
                .filter(role -> role.ordinal() == ordinal)
                .flatMap(role -> Stream.ofNullable(role.playerType()))
                .toList();
    }

    SortedMap<String, String> propertiesOf(Owner owner) {
        return properties.getOrDefault(owner, Collections.emptySortedMap());
    }

    public long nodeCount() {
        return nodes.values().stream().mapToLong(Long::longValue).sum();
    }

    long relationshipCount() {
        return links.stream().mapToLong(Link::count).sum();
    }

    public SortedMap<String, Long> labelCounts() {
        SortedMap<String, Long> counts = new TreeMap<>();
        nodes.forEach((labels, count) -> labels.forEach(label -> counts.merge(label, count, Long::sum)));
        return counts;
    }

    public SortedMap<String, Long> typeCounts() {
        SortedMap<String, Long> counts = new TreeMap<>();
        links.forEach(link -> counts.merge(link.type(), link.count(), Long::sum));
        return counts;
    }

    /** The labels that a label first occurs with. */
    List<String> companions(String label) {
        return nodes.keySet().stream()
                .filter(labels -> labels.contains(label))
                .limit(1)
                .flatMap(List::stream)
                .filter(other -> !other.equals(label))
                .toList();
    }

    /** For each label and type, the relationships that leave it. */
    SortedMap<String, SortedMap<String, RelationshipSummary>> outgoing() {
        SortedMap<String, SortedMap<String, RelationshipSummary>> sides = sides(Link::sources, Link::targets);
        fans.forEach(fan ->
                fan.labels().forEach(label -> side(sides, label, fan.type()).add(fan)));
        return sides;
    }

    SortedMap<String, SortedMap<String, RelationshipSummary>> incoming() {
        return sides(Link::targets, Link::sources);
    }

    private SortedMap<String, SortedMap<String, RelationshipSummary>> sides(
            Function<Link, List<String>> near, Function<Link, List<String>> far) {
        SortedMap<String, SortedMap<String, RelationshipSummary>> sides = new TreeMap<>();
        for (Link link : links) {
            near.apply(link).forEach(label -> side(sides, label, link.type()).add(far.apply(link), link.count()));
        }
        return sides;
    }

    private static RelationshipSummary side(
            SortedMap<String, SortedMap<String, RelationshipSummary>> sides, String label, String type) {
        return sides.computeIfAbsent(label, key -> new TreeMap<>())
                .computeIfAbsent(type, key -> new RelationshipSummary());
    }
}
