package org.ontograph.compat.write;

import static org.ontograph.compat.call.SignatureTypes.NODES;
import static org.ontograph.compat.call.SignatureTypes.PATHS;
import static org.ontograph.compat.call.SignatureTypes.RELATIONSHIPS;
import static org.ontograph.compat.call.SignatureTypes.STRINGS;
import static org.ontograph.cypher.routine.ProcedureBuilder.writing;
import static org.ontograph.cypher.value.CypherType.Simple.BOOLEAN;
import static org.ontograph.cypher.value.CypherType.Simple.MAP;
import static org.ontograph.cypher.value.CypherType.Simple.NODE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ontograph.compat.call.Config;
import org.ontograph.compat.call.Read;
import org.ontograph.compat.path.Subgraphs;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.Graph;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.PathValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.cypher.value.Value;

/** {@code apoc.refactor.clone*}: copies of nodes and subgraphs. */
public final class CloneProcedures {
    private CloneProcedures() {}

    public static List<Procedure> all() {
        return List.of(
                RefactoringResult.columns(
                                writing("apoc.refactor.cloneNodes", "Copies nodes, and their relationships if asked.")
                                        .takes("nodes", NODES)
                                        .takes("withRelationships", BOOLEAN, BooleanValue.FALSE)
                                        .takes("skipProperties", STRINGS, ListValue.EMPTY),
                                NODE)
                        .perRow(CloneProcedures::cloneNodes),
                RefactoringResult.columns(
                                writing("apoc.refactor.cloneSubgraph", "Copies nodes and the relationships among them.")
                                        .takes("nodes", NODES)
                                        .takes("rels", RELATIONSHIPS, ListValue.EMPTY)
                                        .takes("config", MAP, MapValue.EMPTY),
                                NODE)
                        .perRow((arguments, context) -> cloneSubgraph(
                                Read.listOf(NodeValue.class, arguments[0], "nodes"),
                                Read.listOf(RelationshipValue.class, arguments[1], "rels"),
                                Config.of(arguments[2]),
                                context)),
                RefactoringResult.columns(
                                writing("apoc.refactor.cloneSubgraphFromPaths", "Copies the entities of paths.")
                                        .takes("paths", PATHS)
                                        .takes("config", MAP, MapValue.EMPTY),
                                NODE)
                        .perRow((arguments, context) -> {
                            List<PathValue> paths = Read.listOf(PathValue.class, arguments[0], "paths");
                            return cloneSubgraph(
                                    paths.stream()
                                            .flatMap(path -> path.nodes().stream())
                                            .distinct()
                                            .toList(),
                                    paths.stream()
                                            .flatMap(path -> path.relationships().stream())
                                            .distinct()
                                            .toList(),
                                    Config.of(arguments[1]),
                                    context);
                        }));
    }

    private static List<Value[]> cloneNodes(Value[] arguments, QueryContext context) {
        Graph graph = context.graph();
        List<String> skipped = Read.tokens(arguments[2], "skipProperties");
        List<Value[]> rows = new ArrayList<>();
        for (NodeValue node : Read.listOf(NodeValue.class, arguments[0], "nodes")) {
            rows.add(RefactoringResult.attempt(node, context, () -> {
                NodeValue copy = graph.createNode(node.labels(), without(node, skipped));
                if (arguments[1] == BooleanValue.TRUE) {
                    copyRelationships(node, copy, graph);
                }
                return copy;
            }));
        }
        return rows;
    }

    /** They are read for each node, since it also gets the relationships of the copies made before it. */
    private static void copyRelationships(NodeValue node, NodeValue copy, Graph graph) {
        for (RelationshipValue old :
                graph.expand(List.of(node), Direction.BOTH, List.of()).get(0)) {
            graph.createRelationship(
                    old.start().equals(node) ? copy : old.start(),
                    old.type(),
                    old.end().equals(node) ? copy : old.end(),
                    old.properties());
        }
    }

    private static List<Value[]> cloneSubgraph(
            List<NodeValue> nodes, List<RelationshipValue> relationships, Config config, QueryContext context) {
        Graph graph = context.graph();
        List<RelationshipValue> originals = relationships.isEmpty() ? Subgraphs.among(nodes, graph) : relationships;
        List<String> skipped = Read.tokens(config.get("skipProperties"), "skipProperties");
        Map<NodeValue, NodeValue> copies = standIns(config);
        List<Value[]> rows = new ArrayList<>();
        for (NodeValue node : nodes) {
            if (!copies.containsKey(node)) {
                Value[] row = RefactoringResult.attempt(
                        node, context, () -> graph.createNode(node.labels(), without(node, skipped)));
                if (row[1] instanceof NodeValue copy) {
                    copies.put(node, copy);
                }
                rows.add(row);
            }
        }
        for (RelationshipValue old : originals) {
            NodeValue start = copies.get(old.start());
            NodeValue end = copies.get(old.end());
            if (start != null && end != null) {
                graph.createRelationship(start, old.type(), end, without(old, skipped));
            }
        }
        return rows;
    }

    private static Map<NodeValue, NodeValue> standIns(Config config) {
        Map<NodeValue, NodeValue> standIns = new HashMap<>();
        for (Value pair : Read.list(config.get("standinNodes"))) {
            List<NodeValue> nodes = Read.listOf(NodeValue.class, pair, "standinNodes");
            if (nodes.size() != 2) {
                throw Status.ARGUMENT_ERROR.exception("'standinNodes' must be a list of node pairs");
            }
            standIns.put(nodes.get(0), nodes.get(1));
        }
        return standIns;
    }

    private static Map<String, Value> without(EntityValue entity, List<String> skipped) {
        Map<String, Value> properties = new LinkedHashMap<>(entity.properties());
        skipped.forEach(properties::remove);
        return properties;
    }
}
