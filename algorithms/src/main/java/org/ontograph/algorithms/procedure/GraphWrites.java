package org.ontograph.algorithms.procedure;

import com.carrotsearch.hppc.LongHashSet;
import com.carrotsearch.hppc.LongObjectHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ontograph.algorithms.catalog.Catalog;
import org.ontograph.algorithms.definition.Outcome;
import org.ontograph.algorithms.graph.NodeColumn;
import org.ontograph.algorithms.graph.NodeIds;
import org.ontograph.algorithms.job.Job;
import org.ontograph.algorithms.job.Settings;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.Value;

/** Writes results to the graph, in the caller's transaction. Nodes that were deleted since the projection are passed over. */
record GraphWrites(QueryContext context, NodeIds nodes, Job job) {
    private static final int BATCH = 4096;

    /** Reads the settings that every write has. */
    static void configure(Settings settings) {
        settings.count("writeConcurrency", 4, 1);
        if (settings.flag("writeToResultStore", false)) {
            throw Settings.invalid("`writeToResultStore` is not supported.");
        }
    }

    /** What a procedure does that only writes, with the configuration that its result repeats. */
    @FunctionalInterface
    interface Task {
        List<Value[]> run(GraphWrites writes, MapValue configuration);
    }

    /** Runs a task as a job of its own. */
    static List<Value[]> run(Catalog catalog, NodeIds nodes, Value config, QueryContext context, Task task) {
        Settings settings = new Settings(config);
        configure(settings);
        try (Job job =
                catalog.jobs().configure("Writing", "concurrency", settings).apply(context.guard())) {
            return task.run(new GraphWrites(context, nodes, job), settings.finish());
        }
    }

    /** Gives how many were set. */
    long setProperty(Outcome.NodeValues values) {
        NodeColumn column = values.column();
        long written = 0;
        for (int from = 0; from < nodes.count(); from += BATCH) {
            job.progress(from, nodes.count());
            // Locking tells which nodes are gone, so none is read.
            int[] batch = IntStream.range(from, Math.min(nodes.count(), from + BATCH))
                    .filter(node -> values.isWritten().test(node) && !column.isMissing(node))
                    .toArray();
            List<NodeValue> handles = context.graph()
                    .nodeHandles(Arrays.stream(batch).mapToLong(nodes::id).toArray());
            context.graph().lock(handles);
            for (int place = 0; place < batch.length; place++) {
                if (!handles.get(place).isDeleted()) {
                    context.graph().setProperty(handles.get(place), values.key(), column.value(batch[place]));
                    written++;
                }
            }
        }
        return written;
    }

    long createRelationships(Outcome.NewRelationships created) {
        long written = 0;
        while (created.links().hasNext()) {
            job.poll();
            List<Outcome.Link> batch = new ArrayList<>();
            LongHashSet ends = new LongHashSet();
            while (batch.size() < BATCH && created.links().hasNext()) {
                Outcome.Link link = created.links().next();
                batch.add(link);
                ends.addAll(nodes.id(link.source()), nodes.id(link.target()));
            }
            LongObjectHashMap<NodeValue> found = new LongObjectHashMap<>();
            context.graph().nodesById(ends.toArray()).forEach(node -> found.put(node.id(), node));
            for (Outcome.Link link : batch) {
                NodeValue source = found.get(nodes.id(link.source()));
                NodeValue target = found.get(nodes.id(link.target()));
                if (source != null && target != null) {
                    context.graph().createRelationship(source, created.type(), target, link.properties());
                    written++;
                }
            }
        }
        return written;
    }
}
