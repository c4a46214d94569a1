package org.ontograph.algorithms.project;

import com.carrotsearch.hppc.LongArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongToIntFunction;
import org.ontograph.algorithms.graph.EdgeList;
import org.ontograph.algorithms.graph.NodeIds;
import org.ontograph.algorithms.graph.RelationshipSet;
import org.ontograph.algorithms.job.Job;
import org.ontograph.algorithms.job.Settings;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.graph.Cursor;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.GraphReader;
import org.ontograph.cypher.graph.Topology;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.cypher.value.Value;

/** Reads the relationships between some nodes from the graph. */
final class RelationshipLoader {
    private final GraphReader graph;
    private final NodeIds nodes;
    private final LongToIntFunction index;
    private final boolean validates;
    private final Job job;

    /** @param validates whether a relationship with an end outside the nodes is an error */
    RelationshipLoader(GraphReader graph, NodeIds nodes, boolean validates, Job job) {
        this.graph = graph;
        this.nodes = nodes;
        this.index = nodes.index(job);
        this.validates = validates;
        this.job = job;
    }

    static CypherException outside(String end, long id) {
        return Settings.invalid("Failed to load a relationship because its " + end + "-node with id " + id
                + " is not part of the node query or projection. To ignore the relationship, set the configuration"
                + " parameter `validateRelationships` to false.");
    }

    RelationshipSet load(TypeProjection type) {
        boolean needsValues = !type.properties().stream().allMatch(PropertyMapping::counts);
        Optional<Topology> topology = needsValues || validates ? Optional.empty() : graph.topology();
        return RelationshipSet.of(
                type.name(),
                nodes.count(),
                topology.map(found -> follow(found, type)).orElseGet(() -> List.of(scan(type))),
                type.orientation(),
                type.merges(),
                type.properties().stream().map(PropertyMapping::schema).toList(),
                job);
    }

    private List<EdgeList> follow(Topology topology, TypeProjection type) {
        Topology.Adjacency adjacency = topology.adjacency(Direction.OUTGOING, type.types())
                .loadedFor(nodes.ids().array());
        int counters = type.properties().size();
        return job.map(nodes.count(), LongArrayList::new, (neighbours, from, to) -> {
            EdgeList edges = new EdgeList(counters, job);
            for (int node = from; node < to; node++) {
                adjacency.neighbours(nodes.id(node), neighbours);
                for (int place = 0; place < neighbours.elementsCount; place++) {
                    int target = index.applyAsInt(neighbours.buffer[place]);
                    if (target >= 0) {
                        edges.add(node, target);
                        for (int column = 0; column < counters; column++) {
                            edges.setValue(column, 1);
                        }
                    }
                }
            }
            job.progress(to, nodes.count());
            return edges.trimmed();
        });
    }

    private EdgeList scan(TypeProjection type) {
        List<PropertyMapping> properties = type.properties();
        EdgeList edges = new EdgeList(properties.size(), job);
        Cursor<RelationshipValue> cursor = graph.scanRelationships(type.types());
        for (List<RelationshipValue> batch = cursor.next(); !batch.isEmpty(); batch = cursor.next()) {
            job.poll();
            graph.expect(batch.stream().map(handle -> new Value[] {handle}).toList());
            for (RelationshipValue relationship : batch) {
                int source = find("source", relationship.start());
                int target = find("target", relationship.end());
                if (source >= 0 && target >= 0) {
                    edges.add(source, target);
                    for (int column = 0; column < properties.size(); column++) {
                        edges.setValue(column, properties.get(column).numberOf(relationship));
                    }
                }
            }
        }
        return edges.trimmed();
    }

    private int find(String end, NodeValue node) {
        int found = index.applyAsInt(node.id());
        if (found < 0 && validates) {
            throw outside(end, node.id());
        }
        return found;
    }
}
