package org.ontograph.algorithms.graph;

import static java.util.Objects.requireNonNull;

import java.lang.ref.SoftReference;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ontograph.algorithms.job.Job;
import org.ontograph.algorithms.job.Settings;

/** A snapshot of some nodes, relationships and properties. Any number of threads may read it. */
public final class Projection {
    /** The one label, or the one type, of a projection that tells none apart. */
    public static final String UNNAMED = "__ALL__";

    private record Merged(Selection selection, NodeIds nodes, Adjacency adjacency) {}

    private final NodeIds nodes;
    private final Map<String, BitSet> labels;
    private final Map<String, NodeProperty> properties = new LinkedHashMap<>();
    private final Map<String, RelationshipSet> relationships = new LinkedHashMap<>();

    /** A search for paths asks for the same selection row after row. */
    private volatile SoftReference<@Nullable Merged> lastMerged = new SoftReference<>(null);

    public Projection(
            NodeIds nodes,
            Map<String, BitSet> labels,
            List<NodeProperty> properties,
            List<RelationshipSet> relationships) {
        this.nodes = nodes;
        this.labels = labels;
        properties.forEach(property -> this.properties.put(property.schema().key(), property));
        relationships.forEach(set -> this.relationships.put(set.type(), set));
    }

    public NodeIds nodes() {
        return nodes;
    }

    public Map<String, BitSet> labels() {
        return labels;
    }

    public Map<String, NodeProperty> properties() {
        return Collections.unmodifiableMap(properties);
    }

    public Map<String, RelationshipSet> relationships() {
        return Collections.unmodifiableMap(relationships);
    }

    public long relationshipCount() {
        return relationships.values().stream()
                .mapToLong(set -> set.adjacency().arcCount())
                .sum();
    }

    /** Spells out {@code *}, and refuses a label that is not there. */
    public List<String> resolveLabels(List<String> wanted) {
        return resolve("nodeLabels", "labels", wanted, labels.keySet());
    }

    public List<RelationshipSet> resolveTypes(List<String> wanted) {
        return resolve("relationshipTypes", "relationship types", wanted, relationships.keySet()).stream()
                .map(type -> requireNonNull(relationships.get(type)))
                .toList();
    }

    /** The nodes with one of the labels. */
    public BitSet members(List<String> wanted) {
        BitSet members = new BitSet(nodes.count());
        resolveLabels(wanted).forEach(label -> members.or(requireNonNull(labels.get(label))));
        return members;
    }

    /** A property that all of the labels have. */
    public NodeProperty property(String key, List<String> wanted) {
        NodeProperty property = properties.get(key);
        List<String> required = resolveLabels(wanted);
        if (property == null || !property.labels().containsAll(required)) {
            throw Settings.invalid("Node property `" + key + "` is not present for all of the labels " + required
                    + ". The projection has the node properties " + properties.keySet() + ".");
        }
        return property;
    }

    /** Each node's number among the members, or -1. */
    public int[] renumbering(BitSet members, Job job) {
        int[] numbers = job.ints(nodes.count(), -1);
        for (int node = members.nextSetBit(0), next = 0; node >= 0; node = members.nextSetBit(node + 1)) {
            numbers[node] = next++;
        }
        return numbers;
    }

    public Subgraph select(Selection selection, Job job) {
        BitSet members = members(selection.labels());
        boolean isWhole = members.cardinality() == nodes.count();
        List<Adjacency> parts = resolveTypes(selection.types()).stream()
                .map(set -> selection.weight().map(set::weightedBy).orElse(set.adjacency()))
                .toList();
        Function<String, NodeColumn> columns = key -> {
            NodeColumn column = property(key, selection.labels()).column();
            return isWhole ? column : column.select(members.stream().toArray(), job);
        };
        if (isWhole && parts.size() == 1) {
            return new Subgraph(nodes, parts.get(0), columns);
        }
        Merged merged = lastMerged.get();
        if (merged != null && merged.selection().equals(selection)) {
            job.charge((long) Long.BYTES * merged.nodes().count()
                    + merged.adjacency().bytes());
        } else {
            merged = merge(selection, members, parts, job);
            lastMerged = new SoftReference<>(merged);
        }
        return new Subgraph(merged.nodes(), merged.adjacency(), columns);
    }

    private Merged merge(Selection selection, BitSet members, List<Adjacency> parts, Job job) {
        int count = members.cardinality();
        job.charge((long) Long.BYTES * count);
        NodeIds kept = new NodeIds(members.stream().mapToLong(nodes::id).toArray());
        int[] renumbered = renumbering(members, job);
        Adjacency adjacency =
                Adjacency.union(parts, renumbered, count, parts.stream().allMatch(Adjacency::undirected), job);
        job.free(renumbered);
        return new Merged(selection, kept, adjacency);
    }

    private static List<String> resolve(String key, String noun, List<String> wanted, Set<String> available) {
        if (wanted.contains(Selection.ALL)) {
            return List.copyOf(available);
        }
        List<String> missing =
                wanted.stream().filter(name -> !available.contains(name)).toList();
        if (!missing.isEmpty()) {
            throw Settings.invalid("Could not find the specified `" + key + "` of " + missing + ". Available " + noun
                    + " are " + available + ".");
        }
        return wanted;
    }
}
