package org.ontograph.compat.write;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.ontograph.compat.call.Read;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.graph.Graph;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.Value;

/** Merges a batch of nodes with one seek for each combination of labels and keys. A row sees what earlier rows did. */
final class NodeMerges {
    private record Shape(List<String> labels, List<String> keys) {}

    private record Row(Shape shape, List<Value> tuple, MergeRequest merge) {}

    private final Graph graph;
    private final Map<Shape, Map<List<Value>, Set<NodeValue>>> candidates = new LinkedHashMap<>();

    private NodeMerges(Graph graph) {
        this.graph = graph;
    }

    static List<MergeRequest.Outcome> run(List<Value[]> arguments, QueryContext context) {
        List<Row> rows = arguments.stream().map(each -> row(each, context)).toList();
        return context.graph().claiming(() -> new NodeMerges(context.graph()).mergeAll(rows));
    }

    private static Row row(Value[] arguments, QueryContext context) {
        List<String> labels =
                Read.tokens(arguments[0], "labels").stream().distinct().toList();
        MergeRequest merge = MergeRequest.of(labels, arguments[1], arguments[2], arguments[3], context);
        if (merge.identity().isEmpty()) {
            throw Status.ARGUMENT_ERROR.exception("you need to supply at least one identifying property for a merge");
        }
        Shape shape = new Shape(labels, List.copyOf(merge.identity().keySet()));
        return new Row(shape, List.copyOf(merge.identity().values()), merge);
    }

    private List<MergeRequest.Outcome> mergeAll(List<Row> rows) {
        for (Row row : rows) {
            candidates
                    .computeIfAbsent(row.shape(), shape -> new LinkedHashMap<>())
                    .computeIfAbsent(row.tuple(), tuple -> new LinkedHashSet<>());
        }
        candidates.forEach((shape, byTuple) -> seek(shape, List.copyOf(byTuple.keySet())));
        graph.lock(rows.stream()
                .filter(row -> !row.merge().onMatch().isEmpty())
                .flatMap(row -> candidatesOf(row.shape(), row.tuple()).stream())
                .toList());
        return rows.stream().map(this::merge).toList();
    }

    /** Remembers the nodes that have these tuples. */
    private void seek(Shape shape, List<List<Value>> tuples) {
        List<List<NodeValue>> found = graph.seekNodes(shape.labels(), shape.keys(), tuples);
        for (int i = 0; i < tuples.size(); i++) {
            candidatesOf(shape, tuples.get(i)).addAll(found.get(i));
        }
    }

    private MergeRequest.Outcome merge(Row row) {
        List<NodeValue> matches = candidatesOf(row.shape(), row.tuple()).stream()
                .filter(row.merge()::identifies)
                .toList();
        MergeRequest.Outcome outcome = row.merge()
                .apply(matches, properties -> graph.createNode(row.shape().labels(), properties), graph);
        if (outcome.counters().containsUpdates()) {
            outcome.entities().forEach(node -> offerToLaterRows((NodeValue) node));
        }
        return outcome;
    }

    private void offerToLaterRows(NodeValue node) {
        candidates.forEach((shape, byTuple) -> {
            if (node.unorderedLabels().containsAll(shape.labels())) {
                Set<NodeValue> wanted =
                        byTuple.get(shape.keys().stream().map(node::property).toList());
                if (wanted != null) {
                    wanted.add(node);
                }
            }
        });
    }

    private Set<NodeValue> candidatesOf(Shape shape, List<Value> tuple) {
        return Objects.requireNonNull(
                Objects.requireNonNull(candidates.get(shape)).get(tuple));
    }
}
