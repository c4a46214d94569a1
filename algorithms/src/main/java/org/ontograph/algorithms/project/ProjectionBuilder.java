package org.ontograph.algorithms.project;

import static java.util.Objects.requireNonNullElse;
import static org.ontograph.cypher.value.NullValue.NULL;

import com.carrotsearch.hppc.LongIntHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.ontograph.algorithms.graph.EdgeList;
import org.ontograph.algorithms.graph.NodeColumn;
import org.ontograph.algorithms.graph.NodeIds;
import org.ontograph.algorithms.graph.NodeProperty;
import org.ontograph.algorithms.graph.Orientation;
import org.ontograph.algorithms.graph.Projection;
import org.ontograph.algorithms.graph.PropertySchema;
import org.ontograph.algorithms.graph.RelationshipSet;
import org.ontograph.algorithms.job.Job;
import org.ontograph.algorithms.job.Settings;
import org.ontograph.cypher.value.Footprint;
import org.ontograph.cypher.value.Value;

/** Gathers nodes and relationships in any order. Until it builds, nodes are numbered as they were met. */
final class ProjectionBuilder {
    private static final int BYTES_PER_NODE = 40;
    private static final int NODES_PER_CHARGE = 1024;

    private record Edges(List<String> keys, EdgeList list) {}

    private static final class Column {
        private final List<@Nullable Value> values = new ArrayList<>();
        private final Set<String> labels = new LinkedHashSet<>();
    }

    private final Job job;
    private final LongIntHashMap numbers = new LongIntHashMap();
    private final Map<String, BitSet> labels = new LinkedHashMap<>();
    private final Map<String, Column> columns = new LinkedHashMap<>();
    private final Map<String, Edges> edges = new LinkedHashMap<>();

    ProjectionBuilder(Job job) {
        this.job = job;
    }

    /** A node's number, or -1. */
    int find(long id) {
        return numbers.getOrDefault(id, -1);
    }

    /** Gives the node's number. */
    int addNode(long id, List<String> nodeLabels, Map<String, Value> properties) {
        int node = numbers.size();
        if (node % NODES_PER_CHARGE == 0) {
            job.charge((long) NODES_PER_CHARGE * BYTES_PER_NODE);
        }
        numbers.put(id, node);
        List<String> names = nodeLabels.isEmpty() ? List.of(Projection.UNNAMED) : nodeLabels;
        names.forEach(
                label -> labels.computeIfAbsent(label, missing -> new BitSet()).set(node));
        properties.forEach((key, value) -> {
            Column column = columns.computeIfAbsent(key, missing -> new Column());
            job.charge(Footprint.of(value) + (long) Integer.BYTES * (node + 1 - column.values.size()));
            column.values.addAll(Collections.nCopies(node - column.values.size(), null));
            column.values.add(value);
            column.labels.addAll(names);
        });
        return node;
    }

    /** The first relationship of a type decides which properties it has. */
    void addRelationship(String type, int source, int target, Map<String, Value> properties) {
        Edges ofType = edges.computeIfAbsent(
                type, missing -> new Edges(List.copyOf(properties.keySet()), new EdgeList(properties.size(), job)));
        if (!ofType.keys().containsAll(properties.keySet())) {
            throw Settings.invalid("The relationships of type '" + type + "' have different properties: "
                    + ofType.keys() + " and " + properties.keySet() + ".");
        }
        ofType.list().add(source, target);
        for (int column = 0; column < ofType.keys().size(); column++) {
            String key = ofType.keys().get(column);
            ofType.list().setValue(column, PropertyMapping.number(key, properties.getOrDefault(key, NULL)));
        }
    }

    /** Declares a type, in case that it gets no relationships. */
    void addType(String type, List<String> keys) {
        edges.computeIfAbsent(type, missing -> new Edges(keys, new EdgeList(keys.size(), job)));
    }

    Set<String> types() {
        return edges.keySet();
    }

    Projection build(Predicate<String> isUndirected) {
        long[] ids = numbers.keys().toArray();
        Arrays.sort(ids);
        int[] places = job.ints(ids.length);
        for (int place = 0; place < ids.length; place++) {
            places[numbers.get(ids[place])] = place;
        }
        Map<String, BitSet> members = new LinkedHashMap<>();
        labels.forEach((label, met) -> {
            BitSet placed = new BitSet(ids.length);
            met.stream().forEach(node -> placed.set(places[node]));
            members.put(label, placed);
        });
        List<NodeProperty> properties = new ArrayList<>();
        columns.forEach((key, column) -> {
            Value[] values = new Value[ids.length];
            for (int node = 0; node < column.values.size(); node++) {
                values[places[node]] = requireNonNullElse(column.values.get(node), NULL);
            }
            properties.add(new NodeProperty(
                    PropertySchema.computed(key),
                    List.copyOf(column.labels),
                    NodeColumn.infer(key, values, NULL, job)));
        });
        List<RelationshipSet> relationships = new ArrayList<>();
        edges.forEach((type, ofType) -> {
            ofType.list().renumber(places);
            relationships.add(RelationshipSet.of(
                    type,
                    ids.length,
                    List.of(ofType.list().trimmed()),
                    isUndirected.test(type) ? Orientation.UNDIRECTED : Orientation.NATURAL,
                    false,
                    ofType.keys().stream().map(PropertySchema::computed).toList(),
                    job));
        });
        return new Projection(new NodeIds(ids), members, properties, relationships);
    }
}
