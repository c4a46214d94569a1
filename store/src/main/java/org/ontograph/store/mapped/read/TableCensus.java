package org.ontograph.store.mapped.read;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NumberValue;
import org.ontograph.store.catalog.CatalogRow;
import org.ontograph.store.catalog.Shape;
import org.ontograph.store.catalog.Tables;
import org.ontograph.store.codec.ValueDecoder;
import org.ontograph.store.mapped.catalog.ElementTable;
import org.ontograph.store.mapped.catalog.Endpoint;
import org.ontograph.store.mapped.catalog.Mapping;
import org.ontograph.store.mapped.sql.Joins;
import org.ontograph.store.sql.Sql;

/** Counts the nodes and relationships of a mapped graph that the role can see. */
public record TableCensus(Sql sql, Mapping mapping, Tables graph) {
    /**
     * The rows of one table, as {@code ontograph.mapped_counts} counts or, if they are many, estimates them.
     *
     * @param sources the nodes that an edge table's relationships start from
     * @param occurrences how many rows have each property, if that was asked for
     */
    public record Counted(ElementTable table, long rows, long sources, Map<String, Long> occurrences) {
        public List<String> labelsAt(Endpoint.Side side) {
            return sortedLabels(table.end(side).vertex());
        }
    }

    /** Exact. */
    public long count(Entity entity, List<String> labelsOrTypes) {
        long count = 0;
        for (ElementTable table : mapping.toRead(entity, labelsOrTypes)) {
            Joins joins = new Joins();
            joins.scan(table);
            count += sql.one(joins.select("count(*)"), row -> row.getLong(1));
        }
        return count;
    }

    public List<Counted> tables(boolean withProperties) {
        Map<Integer, CatalogRow> counts = new HashMap<>();
        sql
                .strings(
                        "SELECT to_jsonb(c)::text FROM ontograph.mapped_counts(?::text::name, ?) c",
                        graph.schema(),
                        withProperties)
                .stream()
                .map(json -> new CatalogRow((MapValue) ValueDecoder.decode(json)))
                .forEach(row -> counts.put(row.integer("id"), row));
        List<Counted> tables = new ArrayList<>();
        for (ElementTable table : mapping.all()) {
            CatalogRow row = counts.get(table.id());
            if (row != null && table.isUsable()) {
                Map<String, Long> occurrences = new HashMap<>();
                if (row.columns().get("occurrences") instanceof MapValue byKey) {
                    byKey.entries()
                            .forEach((key, count) -> occurrences.put(key, (long) ((NumberValue) count).asDouble()));
                }
                tables.add(new Counted(table, row.number("instances"), row.number("sources"), occurrences));
            }
        }
        return tables;
    }

    /** A table without rows is in it too, since an agent should know of it. */
    public Shape shape() {
        Map<List<String>, Long> nodes = new LinkedHashMap<>();
        List<Shape.Link> links = new ArrayList<>();
        List<Counted> tables = tables(false);
        for (Counted each : tables) {
            if (each.table().entity() == Entity.NODE) {
                nodes.merge(sortedLabels(each.table()), each.rows(), Long::sum);
            } else {
                links.add(new Shape.Link(
                        each.labelsAt(Endpoint.Side.SOURCE),
                        each.table().labels().get(0),
                        each.labelsAt(Endpoint.Side.TARGET),
                        each.rows()));
            }
        }
        List<Shape.Fan> fans = tables.stream()
                .filter(each -> each.table().entity() == Entity.RELATIONSHIP)
                .map(each -> fan(each, links))
                .toList();
        return new Shape(nodes, links, fans);
    }

    public static List<String> sortedLabels(ElementTable vertex) {
        return vertex.labels().stream().sorted().toList();
    }

    /** Takes all the relationships that reach the table to reach the nodes that also have one going out. */
    private static Shape.Fan fan(Counted edge, List<Shape.Link> links) {
        List<String> labels = edge.labelsAt(Endpoint.Side.SOURCE);
        String type = edge.table().labels().get(0);
        long incoming = links.stream()
                .filter(link -> link.type().equals(type) && link.targets().equals(labels))
                .mapToLong(Shape.Link::count)
                .sum();
        return new Shape.Fan(labels, type, edge.sources(), incoming);
    }
}
