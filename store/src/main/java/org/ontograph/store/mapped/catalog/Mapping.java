package org.ontograph.store.mapped.catalog;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.semantic.GraphName;
import org.ontograph.cypher.semantic.UnknownNames;
import org.ontograph.cypher.value.Ordering;

/**
 * The tables of a mapped graph at one moment. One that the role may not read is hidden from it. One that is damaged fails
 * whatever would have to read it.
 */
public final class Mapping implements UnknownNames.Vocabulary {
    private final Map<Integer, ElementTable> tables = new LinkedHashMap<>();
    private final boolean isWatched;

    Mapping(Collection<ElementTable> all, boolean isWatched) {
        all.forEach(table -> tables.put(table.id(), table));
        this.isWatched = isWatched;
    }

    /** Usable or not. */
    public Collection<ElementTable> all() {
        return tables.values();
    }

    /** Whether the owner has opted in to triggers that tell when the tables change. */
    public boolean isWatched() {
        return isWatched;
    }

    public Optional<ElementTable> withId(Entity entity, int id) {
        return needed(Stream.ofNullable(tables.get(id)).filter(table -> table.entity() == entity)).stream()
                .findFirst();
    }

    /** The vertex tables with all the labels, or the edge tables with one of the types; all, when there are none. */
    public List<ElementTable> toRead(Entity entity, List<String> labelsOrTypes) {
        return needed(named(entity, labelsOrTypes));
    }

    /** The edge tables with one of the types whose relationships can have a vertex table's nodes at one end. */
    public List<ElementTable> edgesAt(ElementTable vertex, Endpoint.Side side, List<String> types) {
        return needed(named(Entity.RELATIONSHIP, types)
                .filter(edge -> edge.end(side).vertex().equals(vertex)));
    }

    /** As {@link #toRead}, for describing the graph: it passes over damaged tables. */
    public Stream<ElementTable> usable(Entity entity, List<String> labelsOrTypes) {
        return named(entity, labelsOrTypes).filter(ElementTable::isUsable);
    }

    public Stream<ElementTable> named(Entity entity, List<String> labelsOrTypes) {
        return all().stream()
                .filter(table -> table.entity() == entity
                        && (entity == Entity.NODE
                                ? table.labels().containsAll(labelsOrTypes)
                                : labelsOrTypes.isEmpty()
                                        || labelsOrTypes.contains(table.labels().get(0))));
    }

    /** Fails if a label or a type is in the graph, but none of its tables can be read. */
    public void requireReadable(GraphName name) {
        if (name.kind() != GraphName.Kind.PROPERTY_KEY) {
            List<ElementTable> named =
                    named(entityOf(name.kind()), List.of(name.name())).toList();
            if (!named.isEmpty() && named.stream().noneMatch(ElementTable::isUsable)) {
                throw named.get(0).failure();
            }
        }
    }

    @Override
    public boolean contains(GraphName.Kind kind, String name) {
        return namesOf(kind).anyMatch(name::equals);
    }

    @Override
    public List<String> names(GraphName.Kind kind) {
        return namesOf(kind).distinct().sorted(Ordering::compareStrings).toList();
    }

    private Stream<String> namesOf(GraphName.Kind kind) {
        return kind == GraphName.Kind.PROPERTY_KEY
                ? all().stream()
                        .filter(ElementTable::isUsable)
                        .flatMap(table -> table.properties().stream())
                        .map(Column::name)
                : usable(entityOf(kind), List.of()).flatMap(table -> table.labels().stream());
    }

    private static Entity entityOf(GraphName.Kind kind) {
        return kind == GraphName.Kind.LABEL ? Entity.NODE : Entity.RELATIONSHIP;
    }

    private static List<ElementTable> needed(Stream<ElementTable> candidates) {
        List<ElementTable> readable = new ArrayList<>();
        candidates.forEach(table -> {
            if (table.isDamaged()) {
                throw table.failure();
            } else if (table.isUsable()) {
                readable.add(table);
            }
        });
        return readable;
    }
}
