package org.ontograph.algorithms.graph;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ontograph.algorithms.job.Job;
import org.ontograph.algorithms.job.Settings;

/** The relationships of one type in a projection. */
public record RelationshipSet(String type, Adjacency adjacency, List<Property> properties) {
    /** A value for each arc. */
    public record Property(PropertySchema schema, Doubles values) {}

    /**
     * Empties the lists.
     *
     * @param merges whether parallel relationships become one
     */
    public static RelationshipSet of(
            String type,
            int nodeCount,
            List<EdgeList> edges,
            Orientation orientation,
            boolean merges,
            List<PropertySchema> schemas,
            Job job) {
        ArcTable table = new ArcTable(nodeCount, schemas.size(), job);
        edges.forEach(list -> list.announceTo(table, orientation));
        table.allocate();
        edges.forEach(list -> list.moveTo(table, orientation));
        table.sortRows();
        if (merges) {
            table.mergeParallel(
                    schemas.stream().map(PropertySchema::aggregation).toList());
        }
        return new RelationshipSet(
                type,
                table.toAdjacency(orientation == Orientation.UNDIRECTED).withWeights(null),
                IntStream.range(0, schemas.size())
                        .mapToObj(column -> new Property(schemas.get(column), table.values(column)))
                        .toList());
    }

    public Optional<Property> property(String key) {
        return properties.stream()
                .filter(property -> property.schema().key().equals(key))
                .findFirst();
    }

    public Adjacency weightedBy(String key) {
        return adjacency.withWeights(property(key)
                .orElseThrow(() -> Settings.invalid("Relationship property `" + key
                        + "` not found in relationship type '" + type + "', which has the properties "
                        + properties.stream().map(each -> each.schema().key()).toList() + "."))
                .values());
    }
}
