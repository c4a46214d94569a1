package org.ontograph.compat.write;

import static org.ontograph.compat.call.SignatureTypes.LIST;
import static org.ontograph.compat.call.SignatureTypes.NODES;
import static org.ontograph.compat.call.SignatureTypes.RELATIONSHIPS;
import static org.ontograph.cypher.routine.ProcedureBuilder.writing;
import static org.ontograph.cypher.value.CypherType.Simple.ANY;
import static org.ontograph.cypher.value.CypherType.Simple.INTEGER;
import static org.ontograph.cypher.value.CypherType.Simple.MAP;
import static org.ontograph.cypher.value.CypherType.Simple.NODE;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.ontograph.compat.call.Config;
import org.ontograph.compat.call.Entities;
import org.ontograph.compat.call.Read;
import org.ontograph.compat.call.Rows;
import org.ontograph.cypher.graph.Graph;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.Value;

/** Procedures that lock, link, fold and delete given nodes. */
public final class NodeProcedures {
    private NodeProcedures() {}

    public static List<Procedure> all() {
        return List.of(
                writing("apoc.refactor.mergeNodes", "Folds nodes, with their relationships, into the first.")
                        .takes("nodes", NODES)
                        .takes("config", MAP, MapValue.EMPTY)
                        .yields(NODE, "node")
                        .batched(NodeFolding::run),
                writing("apoc.refactor.normalizeAsBoolean", "Turns a property into true or false, or removes it.")
                        .takes("entity", ANY)
                        .takes("propertyKey", STRING)
                        .takes("trueValues", LIST)
                        .takes("falseValues", LIST)
                        .changing(NodeProcedures::normalizeAsBoolean),
                writing("apoc.nodes.link", "Links each node to the next.")
                        .takes("nodes", NODES)
                        .takes("type", STRING)
                        .takes("config", MAP, MapValue.EMPTY)
                        .does(NodeProcedures::link),
                writing("apoc.nodes.delete", "Deletes nodes with their relationships.")
                        .takes("nodes", ANY)
                        .takes("batchSize", INTEGER)
                        .yields(INTEGER, "value")
                        .perRow(NodeProcedures::delete),
                writing("apoc.lock.nodes", "Locks nodes until the transaction ends.")
                        .takes("nodes", NODES)
                        .batched(NodeProcedures::lock),
                writing("apoc.lock.rels", "Locks relationships until the transaction ends.")
                        .takes("rels", RELATIONSHIPS)
                        .batched(NodeProcedures::lock),
                writing("apoc.lock.all", "Locks nodes and relationships until the transaction ends.")
                        .takes("nodes", NODES)
                        .takes("rels", RELATIONSHIPS)
                        .batched(NodeProcedures::lock));
    }

    private static List<Value[]> normalizeAsBoolean(Value[] arguments, QueryContext context) {
        String key = Read.token(arguments[1], "propertyKey");
        if (arguments[0] instanceof EntityValue entity && !entity.property(key).isNull()) {
            boolean isTrue = Read.list(arguments[2]).contains(entity.property(key));
            boolean isFalse = Read.list(arguments[3]).contains(entity.property(key));
            context.graph().setProperty(entity, key, isTrue || isFalse ? BooleanValue.of(isTrue) : NullValue.NULL);
        }
        return List.of();
    }

    private static void link(Value[] arguments, QueryContext context) {
        List<NodeValue> nodes = Read.listOf(NodeValue.class, arguments[0], "nodes");
        String type = Read.token(arguments[1], "type");
        IntStream ends = IntStream.range(1, nodes.size());
        if (Config.of(arguments[2]).flag("avoidDuplicates", false)) {
            Value none = MapValue.EMPTY;
            RelationshipMerges.run(
                    ends.mapToObj(i -> Rows.row(nodes.get(i - 1), arguments[1], none, none, nodes.get(i), none))
                            .toList(),
                    context);
        } else {
            ends.forEach(i -> context.graph().createRelationship(nodes.get(i - 1), type, nodes.get(i), Map.of()));
        }
    }

    private static List<Value[]> delete(Value[] arguments, QueryContext context) {
        Graph graph = context.graph();
        List<NodeValue> nodes = Entities.NODES.of(arguments[0], graph);
        graph.detach(nodes);
        nodes.forEach(graph::delete);
        return Rows.one(new IntegerValue(nodes.size()));
    }

    private static List<List<Value[]>> lock(List<Value[]> rows, QueryContext context) {
        context.graph()
                .lock(rows.stream()
                        .flatMap(Arrays::stream)
                        .flatMap(entities -> Read.listOf(EntityValue.class, entities, "entities").stream())
                        .toList());
        return Collections.nCopies(rows.size(), List.of());
    }
}
