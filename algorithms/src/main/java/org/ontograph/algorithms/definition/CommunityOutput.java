package org.ontograph.algorithms.definition;

import static org.ontograph.algorithms.definition.Column.COMMUNITY_COUNT;
import static org.ontograph.algorithms.definition.Column.COMMUNITY_DISTRIBUTION;
import static org.ontograph.algorithms.definition.Column.COMPONENT_COUNT;
import static org.ontograph.algorithms.definition.Column.COMPONENT_DISTRIBUTION;
import static org.ontograph.algorithms.definition.Column.INTERMEDIATE_COMMUNITY_IDS;
import static org.ontograph.cypher.value.NullValue.NULL;
import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.ontograph.algorithms.community.Partition;
import org.ontograph.algorithms.community.Seeds;
import org.ontograph.algorithms.graph.NodeColumn;
import org.ontograph.algorithms.graph.Subgraph;
import org.ontograph.algorithms.job.Job;
import org.ontograph.algorithms.job.Settings;
import org.ontograph.cypher.value.Value;

/** The settings and the results that algorithms share whose result is a partition. */
record CommunityOutput(String property, boolean consecutiveIds, long leastSize, Optional<String> seedProperty) {
    /** @param sizeKey the setting that leaves out small groups */
    static CommunityOutput read(Settings settings, Mode mode, String sizeKey) {
        CommunityOutput output = new CommunityOutput(
                mode.property(settings),
                settings.flag("consecutiveIds", false),
                mode == Mode.STREAM || mode == Mode.WRITE ? settings.optionalInteger(sizeKey, 1, 1) : 1,
                settings.nullableName("seedProperty"));
        if (output.consecutiveIds && output.seedProperty.isPresent()) {
            throw Settings.invalid("Seeding and the 'consecutiveIds' option cannot be used at the same time.");
        }
        return output;
    }

    @Nullable
    Seeds seeds(Subgraph graph) {
        return seedProperty.map(key -> new Seeds(graph.integerProperty(key))).orElse(null);
    }

    Outcome of(Subgraph graph, Partition found, Job job) {
        return of(graph, found, List.of(), job);
    }

    /** @param levels if there are any, each node's communities at all of them are what is stored */
    Outcome of(Subgraph graph, Partition found, List<Partition> levels, Job job) {
        Partition partition = consecutiveIds ? found.consecutive(job) : found;
        int[] sizes = partition.sizes(job);
        IntPredicate isLargeEnough = node -> sizes[partition.groups()[node]] >= leastSize;
        IntFunction<Value> history = node -> levels.isEmpty()
                ? NULL
                : toValue(levels.stream().map(level -> toValue(level.id(node))).toList());
        Supplier<Value> count =
                () -> toValue(Arrays.stream(sizes).filter(size -> size > 0).count());
        Supplier<Value> distribution = () -> Distributions.ofSizes(sizes);
        return Outcome.perNode(
                        graph,
                        isLargeEnough,
                        (node, column) -> column == INTERMEDIATE_COMMUNITY_IDS
                                ? history.apply(node)
                                : toValue(partition.id(node)))
                .with(COMMUNITY_COUNT, count)
                .with(COMPONENT_COUNT, count)
                .with(COMMUNITY_DISTRIBUTION, distribution)
                .with(COMPONENT_DISTRIBUTION, distribution)
                .storing(() -> levels.isEmpty()
                        ? new Outcome.NodeValues(
                                property, NodeColumn.ofIntegers(graph.nodeCount(), partition::id, job), isLargeEnough)
                        : new Outcome.NodeValues(
                                property,
                                NodeColumn.of(NodeColumn.Type.INTEGER_LIST, graph.nodeCount(), history, job),
                                node -> true));
    }
}
