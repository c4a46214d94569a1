package org.ontograph.store.mapped.catalog;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.graph.GraphStatistics;

/** PostgreSQL's own statistics of a mapping's tables, as the planner asks for them. */
public record MappedStatistics(Mapping mapping) implements GraphStatistics {
    /** The shares are not from a sample, and so as good as from a large one. */
    private static final int AS_IF_SAMPLED = 1_000_000;

    @Override
    public Population population(Entity entity, @Nullable String labelOrType) {
        Map<ElementTable, Double> rows = new HashMap<>();
        tables(entity, labelOrType).forEach(table -> rows.put(table, size(table)));
        return new Population(total(rows), entity == Entity.NODE ? shares(rows) : LabelShares.UNKNOWN);
    }

    @Override
    public Degrees degrees(@Nullable String label, List<String> types, Direction direction) {
        Map<ElementTable, Double> arriving = new HashMap<>();
        for (ElementTable edge : mapping.usable(Entity.RELATIONSHIP, types).toList()) {
            for (Endpoint.Side near : Endpoint.Side.near(direction)) {
                if (label == null || edge.end(near).vertex().labels().contains(label)) {
                    arriving.merge(edge.end(near.opposite()).vertex(), size(edge), Double::sum);
                }
            }
        }
        double relationships = total(arriving);
        double neighbours =
                arriving.keySet().stream().mapToDouble(ElementTable::rows).sum();
        return new Degrees(
                relationships / Math.max(1, population(Entity.NODE, label).count()),
                0,
                shares(arriving),
                Math.max(1, relationships / Math.max(1, neighbours)));
    }

    @Override
    public PropertyValues values(Entity entity, @Nullable String labelOrType, String key) {
        double present = 0;
        double distinct = 0;
        for (ElementTable table : tables(entity, labelOrType)) {
            if (table.hasProperty(key)) {
                boolean unique = table.key().equals(List.of(key))
                        || table.indexes().stream()
                                .anyMatch(index ->
                                        index.unique() && index.columns().equals(List.of(key)));
                present += size(table) * table.column(key).presence();
                distinct += unique ? size(table) : table.column(key).distinctValues();
            }
        }
        double all = Math.max(1, population(entity, labelOrType).count());
        return new PropertyValues(Math.min(1, Math.max(0.5, present) / all), Math.max(1, distinct), List.of());
    }

    private List<ElementTable> tables(Entity entity, @Nullable String labelOrType) {
        return mapping.usable(entity, Stream.ofNullable(labelOrType).toList()).toList();
    }

    /** A row of an edge table that refers to nothing is no relationship. */
    private static double size(ElementTable table) {
        double rows = Math.max(1, table.rows());
        if (table.entity() == Entity.RELATIONSHIP) {
            for (Endpoint.Side side : Endpoint.Side.values()) {
                rows *= table.column(table.end(side).columns().get(0)).presence();
            }
        }
        return rows;
    }

    private static double total(Map<ElementTable, Double> amounts) {
        return amounts.values().stream().mapToDouble(Double::doubleValue).sum();
    }

    private static LabelShares shares(Map<ElementTable, Double> amounts) {
        double total = Math.max(1, total(amounts));
        Map<String, Double> shares = new HashMap<>();
        amounts.forEach(
                (table, amount) -> table.labels().forEach(label -> shares.merge(label, amount / total, Double::sum)));
        return new LabelShares(shares, AS_IF_SAMPLED);
    }
}
