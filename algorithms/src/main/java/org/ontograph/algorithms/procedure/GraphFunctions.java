package org.ontograph.algorithms.procedure;

import static java.util.Objects.requireNonNull;
import static org.ontograph.cypher.value.NullValue.NULL;
import static org.ontograph.cypher.value.ToValue.toValue;

import com.carrotsearch.hppc.LongObjectHashMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.ontograph.algorithms.catalog.Catalog;
import org.ontograph.algorithms.catalog.NamedProjection;
import org.ontograph.algorithms.graph.NodeColumn;
import org.ontograph.algorithms.graph.Projection;
import org.ontograph.algorithms.graph.Selection;
import org.ontograph.algorithms.job.Settings;
import org.ontograph.cypher.function.declare.FunctionDeclaration;
import org.ontograph.cypher.function.declare.FunctionDefinition;
import org.ontograph.cypher.function.declare.Invocation;
import org.ontograph.cypher.graph.GraphReader;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.Value;

/** The functions of {@code gds} that read the graph or the catalog, once for many rows. */
public enum GraphFunctions implements FunctionDefinition.OfBatch {
    AS_NODE("gds.util.asNode(nodeId :: NUMBER) :: NODE", "The node with an id, or null."),
    AS_NODES(
            "gds.util.asNodes(nodeIds :: LIST<NUMBER>) :: LIST<ANY>",
            "The nodes with some ids, without those that are gone."),
    EXISTS("gds.graph.exists(graphName :: STRING) :: BOOLEAN", "Whether the role has a projection of this name."),
    NODE_PROPERTY(
            "gds.util.nodeProperty(graphName :: STRING, nodeId :: ANY, propertyKey :: STRING, nodeLabel = '*' :: STRING) :: ANY",
            "A node's value in a projection, or null.");

    private final FunctionDeclaration declaration;

    GraphFunctions(String signature, String description) {
        declaration = new FunctionDeclaration(signature, description);
    }

    @Override
    public FunctionDeclaration declaration() {
        return declaration;
    }

    @Override
    public boolean deterministic() {
        return this == AS_NODE || this == AS_NODES;
    }

    @Override
    public List<Value> applyAll(List<Invocation> calls) {
        if (calls.isEmpty()) {
            return List.of();
        }
        QueryContext context = calls.get(0).context();
        if (this == AS_NODE || this == AS_NODES) {
            return nodes(calls, context.graph());
        }
        Catalog catalog = new Catalog(context);
        Map<String, NamedProjection> opened = new HashMap<>();
        return calls.stream()
                .map(call -> this == EXISTS
                        ? toValue(catalog.exists(call.string(0)))
                        : property(
                                opened.computeIfAbsent(call.string(0), catalog::get)
                                        .projection(),
                                call))
                .toList();
    }

    private List<Value> nodes(List<Invocation> calls, GraphReader graph) {
        LongObjectHashMap<Value> found = new LongObjectHashMap<>();
        graph.nodesById(calls.stream().flatMapToLong(this::ids).toArray()).forEach(node -> found.put(node.id(), node));
        return calls.stream()
                .map(call -> {
                    List<Value> nodes = ids(call)
                            .filter(found::containsKey)
                            .mapToObj(found::get)
                            .toList();
                    return this == AS_NODES ? toValue(nodes) : nodes.isEmpty() ? NULL : nodes.get(0);
                })
                .toList();
    }

    private LongStream ids(Invocation call) {
        return (this == AS_NODES ? call.list(0) : List.of(call.value(0)))
                .stream()
                        .mapToLong(id -> id instanceof IntegerValue integer ? integer.value() : (long) call.number(id));
    }

    private static Value property(Projection projection, Invocation call) {
        int node = projection.nodes().require("nodeId", Settings.nodeId("nodeId", call.value(1)));
        boolean ofAnyLabel = call.string(3).equals(Selection.ALL);
        NodeColumn column = projection
                .property(call.string(2), ofAnyLabel ? List.of() : List.of(call.string(3)))
                .column();
        boolean hasLabel = ofAnyLabel
                || requireNonNull(projection.labels().get(call.string(3))).get(node);
        return hasLabel && !column.isMissing(node) ? column.value(node) : NULL;
    }
}
