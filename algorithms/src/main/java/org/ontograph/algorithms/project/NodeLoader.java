package org.ontograph.algorithms.project;

import static java.util.Objects.requireNonNull;
import static org.ontograph.cypher.value.NullValue.NULL;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ontograph.algorithms.graph.NodeColumn;
import org.ontograph.algorithms.graph.NodeIds;
import org.ontograph.algorithms.graph.NodeProperty;
import org.ontograph.algorithms.graph.Projection;
import org.ontograph.algorithms.job.Job;
import org.ontograph.algorithms.job.Settings;
import org.ontograph.cypher.graph.Cursor;
import org.ontograph.cypher.graph.GraphReader;
import org.ontograph.cypher.graph.Topology;
import org.ontograph.cypher.value.Footprint;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.Value;

/** Reads nodes and their properties from the graph. */
public final class NodeLoader {
    private static final int BATCH = 1024;

    private final GraphReader graph;
    private final Job job;

    public NodeLoader(GraphReader graph, Job job) {
        this.graph = graph;
        this.job = job;
    }

    /** One property of all the nodes, as it is in the graph now. */
    public NodeColumn column(NodeIds nodes, String key) {
        BitSet all = new BitSet();
        all.set(0, nodes.count());
        Value[] values = newValues(nodes);
        read(nodes, all, key, values);
        if (values.length > 0 && Arrays.stream(values).allMatch(Value::isNull)) {
            throw Settings.invalid("None of the nodes has the property `" + key + "`.");
        }
        return NodeColumn.infer(key, values, NULL, job);
    }

    /** A projection without relationships. */
    Projection load(List<LabelProjection> labels) {
        List<long[]> ids = labels.stream().map(label -> ids(label.label())).toList();
        NodeIds nodes = new NodeIds(ids.stream().reduce(this::union).orElseThrow());
        Map<String, BitSet> members = new LinkedHashMap<>();
        for (int label = 0; label < labels.size(); label++) {
            members.put(labels.get(label).name(), places(nodes, ids.get(label)));
        }
        List<NodeProperty> properties = labels.stream()
                .flatMap(label -> label.properties().stream().map(PropertyMapping::key))
                .distinct()
                .map(key -> property(key, labels, nodes, members))
                .toList();
        return new Projection(nodes, members, properties, List.of());
    }

    private NodeProperty property(
            String key, List<LabelProjection> labels, NodeIds nodes, Map<String, BitSet> members) {
        Value[] values = newValues(nodes);
        Map<String, PropertyMapping> mappings = new LinkedHashMap<>();
        labels.forEach(label -> label.properties().stream()
                .filter(mapping -> mapping.key().equals(key))
                .forEach(mapping -> mappings.put(label.name(), mapping)));
        PropertyMapping first = mappings.values().iterator().next();
        if (!mappings.values().stream().allMatch(first::equals)) {
            throw Settings.invalid(
                    "Node property `" + key + "` has different sources or defaults for different labels.");
        }
        BitSet holders = new BitSet();
        mappings.keySet().forEach(label -> holders.or(requireNonNull(members.get(label))));
        long bytes = read(nodes, holders, first.source(), values);
        NodeColumn column = NodeColumn.infer(key, values, first.defaultValue(), job);
        job.refund(bytes + (long) Integer.BYTES * values.length);
        return new NodeProperty(first.schema(), List.copyOf(mappings.keySet()), column);
    }

    private Value[] newValues(NodeIds nodes) {
        job.charge((long) Integer.BYTES * nodes.count());
        return new Value[nodes.count()];
    }

    /** Gives the bytes that it charged. */
    private long read(NodeIds nodes, BitSet wanted, String key, Value[] into) {
        long charged = 0;
        for (int next = wanted.nextSetBit(0); next >= 0; ) {
            IntArrayList batch = new IntArrayList(BATCH);
            for (; next >= 0 && batch.size() < BATCH; next = wanted.nextSetBit(next + 1)) {
                batch.add(next);
            }
            int[] places = batch.toArray();
            List<NodeValue> handles =
                    graph.nodeHandles(Arrays.stream(places).mapToLong(nodes::id).toArray());
            graph.expect(handles.stream().map(handle -> new Value[] {handle}).toList());
            long bytes = 0;
            for (int index = 0; index < places.length; index++) {
                into[places[index]] = handles.get(index).property(key);
                bytes += Footprint.of(into[places[index]]);
            }
            job.charge(bytes);
            charged += bytes;
        }
        return charged;
    }

    private long[] ids(String label) {
        List<String> labels = Entries.filter(label);
        Optional<Topology> topology = graph.topology();
        if (topology.isPresent()) {
            long[] ids = topology.get().nodes(labels);
            job.charge((long) Long.BYTES * ids.length);
            return ids;
        }
        LongArrayList ids = new LongArrayList();
        Cursor<NodeValue> cursor = graph.scanNodes(labels);
        for (List<NodeValue> batch = cursor.next(); !batch.isEmpty(); batch = cursor.next()) {
            job.charge((long) Long.BYTES * batch.size());
            batch.forEach(node -> ids.add(node.id()));
        }
        return ids.sort().toArray();
    }

    private long[] union(long[] one, long[] other) {
        long[] merged = job.longs((long) one.length + other.length);
        int size = 0;
        for (int i = 0, j = 0; i < one.length || j < other.length; size++) {
            long next = j == other.length || (i < one.length && one[i] < other[j]) ? one[i] : other[j];
            i += i < one.length && one[i] == next ? 1 : 0;
            j += j < other.length && other[j] == next ? 1 : 0;
            merged[size] = next;
        }
        job.refund((long) Long.BYTES * one.length);
        return Arrays.copyOf(merged, size);
    }

    private static BitSet places(NodeIds nodes, long[] ascending) {
        BitSet places = new BitSet(nodes.count());
        if (ascending.length == nodes.count()) {
            places.set(0, ascending.length);
            return places;
        }
        for (int node = 0, next = 0; next < ascending.length; node++) {
            if (nodes.id(node) == ascending[next]) {
                places.set(node);
                next++;
            }
        }
        return places;
    }
}
