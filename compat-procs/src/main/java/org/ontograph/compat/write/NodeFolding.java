package org.ontograph.compat.write;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.ontograph.compat.call.Config;
import org.ontograph.compat.call.Read;
import org.ontograph.compat.call.Rows;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.Graph;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.cypher.value.Value;

/** Folds groups of nodes into their first node. The relationships of a whole batch are read once and tracked here. */
final class NodeFolding {
    private final QueryContext context;
    private final Graph graph;
    private final Map<NodeValue, List<RelationshipValue>> attached = new HashMap<>();
    private final Set<RelationshipValue> moved = new HashSet<>();

    private NodeFolding(List<NodeValue> nodes, QueryContext context) {
        this.context = context;
        graph = context.graph();
        graph.lock(nodes);
        List<List<RelationshipValue>> found = graph.expand(nodes, Direction.BOTH, List.of());
        for (int i = 0; i < nodes.size(); i++) {
            attached.put(nodes.get(i), new ArrayList<>(found.get(i)));
        }
        graph.lockForDeletion(found.stream().flatMap(List::stream).toList());
    }

    static List<List<Value[]>> run(List<Value[]> rows, QueryContext context) {
        List<NodeValue> nodes = rows.stream()
                .flatMap(row -> group(row).stream())
                .distinct()
                .filter(node -> !node.isDeleted())
                .toList();
        NodeFolding folding = new NodeFolding(nodes, context);
        return rows.stream()
                .map(row -> folding.fold(group(row), Config.of(row[1])))
                .toList();
    }

    private static List<NodeValue> group(Value[] row) {
        return Read.listOf(NodeValue.class, row[0], "nodes");
    }

    private List<Value[]> fold(List<NodeValue> group, Config config) {
        List<NodeValue> nodes =
                group.stream().distinct().filter(node -> !node.isDeleted()).toList();
        if (nodes.isEmpty()) {
            return List.of();
        }
        NodeValue target = nodes.get(0);
        PropertyPolicy policy = new PropertyPolicy(config, context);
        boolean keepLoops = config.flag("produceSelfRel", true);
        List<RelationshipValue> preserved = config.flag("preserveExistingSelfRels", true)
                ? relationships(target).stream().filter(NodeFolding::isLoop).toList()
                : List.of();
        for (NodeValue source : nodes.subList(1, nodes.size())) {
            moveRelationships(source, target, keepLoops);
            if (config.flag("mergeRels", false)) {
                foldParallel(target, preserved, keepLoops, policy);
            }
            List<String> labels = List.copyOf(source.labels());
            policy.fold(source, target);
            labels.forEach(label -> graph.addLabel(target, label));
        }
        return Rows.one(target);
    }

    private void moveRelationships(NodeValue source, NodeValue target, boolean keepLoops) {
        for (RelationshipValue old : relationships(source)) {
            if (!keepLoops && isLoop(old)) {
                graph.delete(old);
                continue;
            }
            NodeValue start = old.start().equals(source) ? target : old.start();
            NodeValue end = old.end().equals(source) ? target : old.end();
            RelationshipValue replacement = RelationshipRefactorings.replace(old, start, old.type(), end, graph);
            moved.add(replacement);
            Stream.of(start, end)
                    .distinct()
                    .map(attached::get)
                    .filter(Objects::nonNull)
                    .forEach(list -> list.add(replacement));
        }
    }

    private void foldParallel(
            NodeValue node, List<RelationshipValue> preserved, boolean keepLoops, PropertyPolicy policy) {
        record Route(NodeValue start, String type, NodeValue end) {}
        Map<Route, RelationshipValue> kept = new HashMap<>();
        for (RelationshipValue relationship : relationships(node)) {
            if (preserved.contains(relationship)) {
                continue;
            }
            if (!keepLoops && isLoop(relationship)) {
                graph.delete(relationship);
                continue;
            }
            RelationshipValue first = kept.putIfAbsent(
                    new Route(relationship.start(), relationship.type(), relationship.end()), relationship);
            if (first != null) {
                policy.fold(relationship, first);
            }
        }
    }

    /** In the order in which Neo4j meets them: those moved here as they were made, and then the others newest first. */
    private List<RelationshipValue> relationships(NodeValue node) {
        return attached.getOrDefault(node, List.of()).stream()
                .filter(relationship -> !relationship.isDeleted())
                .sorted(Comparator.comparing((RelationshipValue each) -> !moved.contains(each))
                        .thenComparingLong(each -> moved.contains(each) ? each.id() : -each.id()))
                .toList();
    }

    private static boolean isLoop(RelationshipValue relationship) {
        return relationship.start().equals(relationship.end());
    }
}
