package org.ontograph.store.write;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.graph.GraphReader;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.Ordering;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;
import org.ontograph.store.catalog.GraphCatalog;
import org.ontograph.store.catalog.IndexDefinition;
import org.ontograph.store.catalog.Ontology;
import org.ontograph.store.sql.SqlErrors;
import org.ontograph.store.write.PendingWrites.Patch;

/** Foresees and explains collisions under uniqueness constraints. */
final class UniqueKeys {
    /** @param holder who has the key that another entity was given */
    record Collision(EntityValue holder, CypherException failure) {}

    private final GraphCatalog catalog;

    UniqueKeys(GraphCatalog catalog) {
        this.catalog = catalog;
    }

    boolean constrainsAny(Entity entity) {
        return constraints(entity).findAny().isPresent();
    }

    /** Two sets of entities that are inserted in this order cannot deadlock over the keys that they share. */
    <T extends EntityValue> List<T> inKeyOrder(Entity entity, List<T> created) {
        record Keyed<T>(Value key, T entity) {}
        List<IndexDefinition> indexes = constraints(entity).toList();
        return created.stream()
                .map(each -> new Keyed<>(firstKey(indexes, each), each))
                .sorted(Comparator.comparing(Keyed::key, Ordering::compare))
                .map(Keyed::entity)
                .toList();
    }

    private static Value firstKey(List<IndexDefinition> indexes, EntityValue entity) {
        for (IndexDefinition index : indexes) {
            List<Value> tuple = tupleOf(index, entity);
            if (!tuple.isEmpty()) {
                return new ListValue(tuple);
            }
        }
        return NullValue.NULL;
    }

    boolean constrainsCreated(Entity entity, PendingWrites<?> pending) {
        return inheritsKeys(entity)
                || constraints(entity)
                        .anyMatch(index -> pending.created.stream().anyMatch(created -> covers(index, created)));
    }

    boolean constrainsPatches(Entity entity, PendingWrites<?> pending) {
        return inheritsKeys(entity)
                || constraints(entity).anyMatch(index -> pending.patches.values().stream()
                        .anyMatch(patch -> !patch.addedLabels.isEmpty()
                                || !Collections.disjoint(index.properties(), patch.properties.keySet())));
    }

    /** Patches that only give up the keys that some others change, so that those can then be taken in any order. */
    <T extends EntityValue> List<Patch<T>> releases(Entity entity, Collection<Patch<T>> patches) {
        Set<String> keys = constraints(entity)
                .flatMap(index -> index.properties().stream())
                .collect(Collectors.toSet());
        List<Patch<T>> releases = new ArrayList<>();
        for (Patch<T> patch : patches) {
            Patch<T> release = new Patch<>(patch.entity);
            release.removedLabels.addAll(patch.removedLabels);
            patch.properties.keySet().stream()
                    .filter(keys::contains)
                    .forEach(key -> release.properties.put(key, NullValue.NULL));
            releases.add(release);
        }
        return releases;
    }

    /** The first collision among writes that the database did not take. */
    Optional<Collision> explain(Entity entity, PendingWrites<?> pending, GraphReader reader) {
        return constraints(entity)
                .flatMap(index -> collision(index, pending, reader).stream())
                .findFirst();
    }

    private static Optional<Collision> collision(IndexDefinition index, PendingWrites<?> pending, GraphReader reader) {
        Map<List<Value>, EntityValue> claims = new LinkedHashMap<>();
        for (EntityValue written : pending.written().toList()) {
            List<Value> tuple = tupleOf(index, written);
            EntityValue earlier = tuple.isEmpty() ? null : claims.putIfAbsent(tuple, written);
            if (earlier != null) {
                return Optional.of(describe(index, earlier, tuple));
            }
        }
        List<List<Value>> tuples = List.copyOf(claims.keySet());
        List<? extends List<? extends EntityValue>> holders = index.entity() == Entity.NODE
                ? reader.seekNodes(index.labelsOrTypes(), index.properties(), tuples)
                : reader.seekRelationships(index.labelsOrTypes(), index.properties(), tuples);
        for (int i = 0; i < tuples.size(); i++) {
            for (EntityValue holder : holders.get(i)) {
                if (!holder.equals(claims.get(tuples.get(i)))) {
                    return Optional.of(describe(index, holder, tuples.get(i)));
                }
            }
        }
        return Optional.empty();
    }

    /** The key that a relationship type shares with its subtypes has an index that the catalog does not list. */
    boolean inheritsKeys(Entity entity) {
        return entity == Entity.RELATIONSHIP
                && catalog.ontology().types().values().stream()
                        .filter(type -> type.kind() == Ontology.TypeKind.RELATION
                                && !type.parents().isEmpty())
                        .anyMatch(type -> type.properties().stream().anyMatch(Ontology.DeclaredProperty::key));
    }

    private Stream<IndexDefinition> constraints(Entity entity) {
        return catalog.indexes().stream().filter(index -> index.isUnique() && index.entity() == entity);
    }

    private static boolean covers(IndexDefinition index, EntityValue entity) {
        return entity.hasLabelOrType(index.labelsOrTypes().get(0));
    }

    /** Empty when the constraint does not apply to the entity. */
    private static List<Value> tupleOf(IndexDefinition index, EntityValue entity) {
        List<Value> tuple = covers(index, entity)
                ? index.properties().stream().map(entity::property).toList()
                : List.of();
        return tuple.contains(NullValue.NULL) ? List.of() : tuple;
    }

    private static Collision describe(IndexDefinition index, EntityValue holder, List<Value> tuple) {
        String message = "%s(%d) already exists with %s `%s` and %s %s"
                .formatted(
                        holder instanceof NodeValue ? "Node" : "Relationship",
                        holder.id(),
                        holder instanceof NodeValue ? "label" : "type",
                        index.labelsOrTypes().get(0),
                        tuple.size() == 1 ? "property" : "properties",
                        IntStream.range(0, tuple.size())
                                .mapToObj(i -> "`" + index.properties().get(i) + "` = " + show(tuple.get(i)))
                                .collect(Collectors.joining(", ")));
        return new Collision(
                holder,
                Status.CONSTRAINT_VALIDATION_FAILED.exception(message).withSqlState(SqlErrors.UNIQUE_VIOLATION));
    }

    private static String show(Value value) {
        return value instanceof StringValue text ? "'" + text.value() + "'" : ValueText.literal(value);
    }
}
