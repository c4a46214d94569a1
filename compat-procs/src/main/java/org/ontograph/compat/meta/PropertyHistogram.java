package org.ontograph.compat.meta;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.store.GraphSession;
import org.ontograph.store.MappedSession;
import org.ontograph.store.StoredSession;
import org.ontograph.store.catalog.Predicates;
import org.ontograph.store.catalog.Tables;
import org.ontograph.store.codec.ValueDecoder;
import org.ontograph.store.mapped.catalog.Endpoint;
import org.ontograph.store.mapped.read.TableCensus;

/** How often each property occurs, and with which types, in each group of entities. Reads every property. */
final class PropertyHistogram {
    /** Nodes are grouped by their labels, and relationships by their type and, if asked, the labels of their ends. */
    record Group(List<String> labels, String type, List<String> targetLabels) {}

    /** A group without properties has one of these, with no key. */
    record Observation(Group group, long entities, @Nullable String key, long occurrences, SortedSet<String> types) {}

    private record Count(Group group, @Nullable String key, @Nullable String dataType, long count) {}

    private PropertyHistogram() {}

    static List<Observation> ofNodes(GraphSession session) {
        return ofNodes(session, new NameFilter(List.of(), List.of()));
    }

    /** Leaves out the nodes that have relationships, but none of these types. */
    static List<Observation> ofNodes(GraphSession graph, NameFilter types) {
        if (graph instanceof MappedSession mapped) {
            return ofTables(
                    mapped, Entity.NODE, table -> new Group(TableCensus.sortedLabels(table.table()), "", List.of()));
        }
        StoredSession session = graph.stored();
        String nodes = "SELECT labels, '' AS type, '{}'::text[] AS targets, properties FROM "
                + session.visible(Entity.NODE) + " n";
        if (types.included().isEmpty() && types.excluded().isEmpty()) {
            return read(session, nodes);
        }
        String allowed = Predicates.matches(Entity.RELATIONSHIP, "r", types.included())
                + (types.excluded().isEmpty()
                        ? ""
                        : " AND NOT " + Predicates.matches(Entity.RELATIONSHIP, "r", types.excluded()));
        return read(
                session,
                nodes + " WHERE NOT EXISTS (SELECT FROM (SELECT node FROM " + session.visible(Entity.RELATIONSHIP)
                        + " r, LATERAL (VALUES (source), (target)) ends (node) GROUP BY node HAVING NOT bool_or("
                        + allowed + ")) shut WHERE node = n.id)");
    }

    static List<Observation> ofRelationships(GraphSession graph) {
        if (graph instanceof MappedSession mapped) {
            return ofTables(
                    mapped,
                    Entity.RELATIONSHIP,
                    table -> new Group(List.of(), table.table().labels().get(0), List.of()));
        }
        StoredSession session = graph.stored();
        return read(
                session,
                "SELECT '{}'::text[] AS labels, type, '{}'::text[] AS targets, properties FROM "
                        + session.visible(Entity.RELATIONSHIP) + " e");
    }

    static List<Observation> ofRelationshipsByEnds(GraphSession graph) {
        if (graph instanceof MappedSession mapped) {
            return ofTables(
                    mapped,
                    Entity.RELATIONSHIP,
                    table -> new Group(
                            table.labelsAt(Endpoint.Side.SOURCE),
                            table.table().labels().get(0),
                            table.labelsAt(Endpoint.Side.TARGET)));
        }
        StoredSession session = graph.stored();
        Tables tables = session.catalog().tables();
        return read(
                session,
                "SELECT s.labels, type, t.labels AS targets, e.properties FROM " + tables.relationship() + " e JOIN "
                        + tables.node() + " s ON s.id = source JOIN " + tables.node() + " t ON t.id = target");
    }

    /** The row without a key counts the entities of its group. */
    private static List<Observation> read(StoredSession session, String entities) {
        List<Count> counts = session.sql()
                .list(
                        "SELECT to_jsonb(labels)::text, type, to_jsonb(targets)::text, key, data_type, count(*) FROM ("
                                + entities
                                + ") e, LATERAL (SELECT key, ontograph.census_type(value) FROM jsonb_each(properties)"
                                + " UNION ALL SELECT NULL, NULL) p (key, data_type)"
                                + " GROUP BY labels, type, targets, key, data_type ORDER BY labels, type, targets",
                        row -> new Count(
                                new Group(labels(row.getString(1)), row.getString(2), labels(row.getString(3))),
                                row.getString(4),
                                row.getString(5),
                                row.getLong(6)));
        return observe(counts);
    }

    private static List<Observation> ofTables(
            MappedSession graph, Entity entity, Function<TableCensus.Counted, Group> grouping) {
        List<Count> counts = new ArrayList<>();
        for (TableCensus.Counted table : graph.census().tables(true)) {
            if (table.table().entity() == entity) {
                Group group = grouping.apply(table);
                counts.add(new Count(group, null, null, table.rows()));
                table.table()
                        .properties()
                        .forEach(column -> counts.add(new Count(
                                group,
                                column.name(),
                                column.dataType(),
                                table.occurrences().getOrDefault(column.name(), 0L))));
            }
        }
        return observe(counts);
    }

    private static List<Observation> observe(List<Count> counts) {
        List<Observation> observations = new ArrayList<>();
        counts.stream()
                .collect(Collectors.groupingBy(Count::group, LinkedHashMap::new, Collectors.toList()))
                .forEach((group, ofGroup) -> observations.addAll(observe(group, ofGroup)));
        return observations;
    }

    private static List<Observation> observe(Group group, List<Count> counts) {
        long entities = counts.stream()
                .filter(count -> count.key() == null)
                .mapToLong(Count::count)
                .sum();
        Map<String, Long> occurrences = new TreeMap<>();
        Map<String, SortedSet<String>> types = new HashMap<>();
        for (Count count : counts) {
            if (count.key() != null && count.dataType() != null) {
                occurrences.merge(count.key(), count.count(), Long::sum);
                types.computeIfAbsent(count.key(), key -> new TreeSet<>()).add(DataTypes.javaName(count.dataType()));
            }
        }
        if (occurrences.isEmpty()) {
            return List.of(new Observation(group, entities, null, 0, new TreeSet<>()));
        }
        return occurrences.entrySet().stream()
                .map(key -> new Observation(
                        group, entities, key.getKey(), key.getValue(), Objects.requireNonNull(types.get(key.getKey()))))
                .toList();
    }

    private static List<String> labels(String json) {
        return ValueDecoder.names(json);
    }
}
