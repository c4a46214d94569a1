package org.ontograph.algorithms.procedure;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.ontograph.algorithms.catalog.Catalog;
import org.ontograph.algorithms.catalog.NamedProjection;
import org.ontograph.algorithms.definition.Outcome;
import org.ontograph.algorithms.graph.EdgeList;
import org.ontograph.algorithms.graph.NodeColumn;
import org.ontograph.algorithms.graph.NodeProperty;
import org.ontograph.algorithms.graph.Orientation;
import org.ontograph.algorithms.graph.Projection;
import org.ontograph.algorithms.graph.PropertySchema;
import org.ontograph.algorithms.graph.RelationshipSet;
import org.ontograph.algorithms.job.Job;
import org.ontograph.algorithms.job.Settings;
import org.ontograph.cypher.value.NumberValue;

/** Adds what an algorithm found on the nodes with some labels to their projection. */
record Mutation(Catalog catalog, NamedProjection target, List<String> labels, Job job) {
    /** Gives how many values or relationships it added. */
    long add(Outcome.Product product) {
        return product instanceof Outcome.NodeValues values
                ? addProperty(values)
                : addRelationships((Outcome.NewRelationships) product);
    }

    private long addProperty(Outcome.NodeValues values) {
        Projection projection = target.projection();
        if (projection.properties().containsKey(values.key())) {
            throw Settings.invalid("Node property `" + values.key() + "` already exists in the in-memory graph.");
        }
        NodeColumn column = values.column().size() == projection.nodes().count()
                ? values.column()
                : values.column().select(projection.renumbering(projection.members(labels), job), job);
        catalog.add(
                target,
                new NodeProperty(PropertySchema.computed(values.key()), projection.resolveLabels(labels), column));
        return values.column().size();
    }

    private long addRelationships(Outcome.NewRelationships found) {
        Projection projection = target.projection();
        if (projection.relationships().containsKey(found.type())) {
            throw Settings.invalid("Relationship type `" + found.type() + "` already exists in the in-memory graph.");
        }
        List<String> keys = found.numericKeys();
        EdgeList edges = new EdgeList(keys.size(), job);
        found.links().forEachRemaining(link -> {
            job.poll(edges.size());
            edges.add(link.source(), link.target());
            for (int column = 0; column < keys.size(); column++) {
                edges.setValue(
                        column, ((NumberValue) requireNonNull(link.properties().get(keys.get(column)))).asDouble());
            }
        });
        edges.renumber(projection.members(labels).stream().toArray());
        RelationshipSet added = RelationshipSet.of(
                found.type(),
                projection.nodes().count(),
                List.of(edges),
                Orientation.NATURAL,
                false,
                keys.stream().map(PropertySchema::computed).toList(),
                job);
        catalog.add(target, added);
        return added.adjacency().arcCount();
    }
}
