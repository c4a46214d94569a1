package org.ontograph.compat.write;

import static org.ontograph.compat.call.SignatureTypes.RELATIONSHIPS;
import static org.ontograph.compat.call.SignatureTypes.STRINGS;
import static org.ontograph.cypher.routine.ProcedureBuilder.writing;
import static org.ontograph.cypher.value.CypherType.Simple.ANY;
import static org.ontograph.cypher.value.CypherType.Simple.MAP;
import static org.ontograph.cypher.value.CypherType.Simple.NODE;
import static org.ontograph.cypher.value.CypherType.Simple.RELATIONSHIP;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ontograph.compat.call.Config;
import org.ontograph.compat.call.Entities;
import org.ontograph.compat.call.Read;
import org.ontograph.compat.call.Rows;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.Graph;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.ProcedureBuilder;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.cypher.value.Value;

/** {@code apoc.refactor.*} for relationships, whose type and ends cannot change: each is replaced by a new one. */
public final class RelationshipRefactorings {
    @FunctionalInterface
    private interface Replacement {
        RelationshipValue of(RelationshipValue old, Value[] arguments, Graph graph);
    }

    private RelationshipRefactorings() {}

    public static List<Procedure> all() {
        return List.of(
                replacing(
                        refactor("setType", "Changes the type of a relationship.")
                                .takes("newType", STRING),
                        (old, arguments, graph) ->
                                replace(old, old.start(), Read.token(arguments[1], "newType"), old.end(), graph)),
                replacing(
                        refactor("to", "Changes the end of a relationship.").takes("endNode", NODE),
                        (old, arguments, graph) ->
                                replace(old, old.start(), old.type(), Read.node(arguments[1], "endNode"), graph)),
                replacing(
                        refactor("from", "Changes the start of a relationship.").takes("newNode", NODE),
                        (old, arguments, graph) ->
                                replace(old, Read.node(arguments[1], "newNode"), old.type(), old.end(), graph)),
                replacing(
                        refactor("invert", "Reverses a relationship."),
                        (old, arguments, graph) -> replace(old, old.end(), old.type(), old.start(), graph)),
                writing("apoc.refactor.mergeRelationships", "Folds parallel relationships into the first.")
                        .takes("rels", RELATIONSHIPS)
                        .takes("config", MAP, MapValue.EMPTY)
                        .yields(RELATIONSHIP, "rel")
                        .changing(RelationshipRefactorings::mergeRelationships),
                RefactoringResult.columns(
                                writing(
                                                "apoc.refactor.extractNode",
                                                "Turns each relationship into a node between its ends.")
                                        .takes("rels", ANY)
                                        .takes("labels", STRINGS)
                                        .takes("outType", STRING)
                                        .takes("inType", STRING),
                                NODE)
                        .changing((arguments, context) ->
                                Entities.RELATIONSHIPS.of(arguments[0], context.graph()).stream()
                                        .map(old -> RefactoringResult.row(
                                                old, extractNode(old, arguments, context.graph())))
                                        .toList()),
                RefactoringResult.columns(
                                writing("apoc.refactor.collapseNode", "Turns each node on a chain into a relationship.")
                                        .takes("nodes", ANY)
                                        .takes("relType", STRING),
                                RELATIONSHIP)
                        .changing((arguments, context) -> Entities.NODES.of(arguments[0], context.graph()).stream()
                                .map(node -> collapse(node, Read.token(arguments[1], "relType"), context.graph()))
                                .toList()));
    }

    static RelationshipValue replace(RelationshipValue old, NodeValue start, String type, NodeValue end, Graph graph) {
        Map<String, Value> properties = new LinkedHashMap<>(old.properties());
        graph.delete(old);
        return graph.createRelationship(start, type, end, properties);
    }

    private static ProcedureBuilder refactor(String name, String description) {
        return writing("apoc.refactor." + name, description).takes("rel", RELATIONSHIP);
    }

    private static Procedure replacing(ProcedureBuilder procedure, Replacement replacement) {
        return RefactoringResult.columns(procedure, RELATIONSHIP).changing((arguments, context) -> {
            if (Arrays.stream(arguments).anyMatch(Value::isNull)) {
                return List.of();
            }
            RelationshipValue old = (RelationshipValue) arguments[0];
            return Rows.one(
                    old.isDeleted()
                            ? RefactoringResult.failure(old, "The relationship has been deleted")
                            : RefactoringResult.row(old, replacement.of(old, arguments, context.graph())));
        });
    }

    private static List<Value[]> mergeRelationships(Value[] arguments, QueryContext context) {
        List<RelationshipValue> relationships = Read.listOf(RelationshipValue.class, arguments[0], "rels").stream()
                .distinct()
                .toList();
        if (relationships.isEmpty()) {
            return List.of();
        }
        RelationshipValue first = relationships.get(0);
        PropertyPolicy policy = new PropertyPolicy(Config.of(arguments[1]), context);
        for (RelationshipValue other : relationships.subList(1, relationships.size())) {
            if (!other.start().equals(first.start()) || !other.end().equals(first.end())) {
                throw Status.ARGUMENT_ERROR.exception("All Relationships must have the same start and end nodes.");
            }
            policy.fold(other, first);
        }
        return Rows.one(first);
    }

    private static NodeValue extractNode(RelationshipValue old, Value[] arguments, Graph graph) {
        graph.lock(List.of(old));
        NodeValue node = graph.createNode(Read.tokens(arguments[1], "labels"), old.properties());
        graph.createRelationship(node, Read.token(arguments[2], "outType"), old.end(), Map.of());
        graph.createRelationship(old.start(), Read.token(arguments[3], "inType"), node, Map.of());
        graph.delete(old);
        return node;
    }

    private static Value[] collapse(NodeValue node, String type, Graph graph) {
        List<RelationshipValue> all =
                graph.expand(List.of(node), Direction.BOTH, List.of()).get(0);
        List<RelationshipValue> in =
                all.stream().filter(each -> each.end().equals(node)).toList();
        List<RelationshipValue> out =
                all.stream().filter(each -> each.start().equals(node)).toList();
        if (all.size() != 2 || in.size() != 1 || out.size() != 1) {
            return RefactoringResult.failure(
                    node,
                    "Node " + node.id() + " has more that 1 outgoing " + out.size() + " or incoming " + in.size()
                            + " relationships");
        }
        Map<String, Value> properties = new LinkedHashMap<>();
        List<EntityValue> parts = List.of(out.get(0), in.get(0), node);
        graph.lock(parts);
        parts.forEach(part -> properties.putAll(part.properties()));
        RelationshipValue collapsed =
                graph.createRelationship(in.get(0).start(), type, out.get(0).end(), properties);
        parts.forEach(graph::delete);
        return RefactoringResult.row(node, collapsed);
    }
}
