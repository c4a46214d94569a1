package org.ontograph.compat.function;

import static org.ontograph.cypher.value.NullValue.NULL;
import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.ontograph.compat.call.Read;
import org.ontograph.cypher.function.declare.FunctionDeclaration;
import org.ontograph.cypher.function.declare.FunctionDefinition;
import org.ontograph.cypher.function.declare.Invocation;
import org.ontograph.cypher.value.Access;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.PathValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.VirtualNode;
import org.ontograph.cypher.value.VirtualRelationship;

/** Reads nodes, relationships and paths, and makes virtual ones. */
enum ApocEntity implements FunctionDefinition.OfScalar {
    DIFF("apoc.diff.nodes(leftNode :: NODE, rightNode :: NODE) :: MAP", "How the properties of two nodes differ."),
    END_NODE("apoc.rel.endNode(rel :: RELATIONSHIP) :: NODE", "The node that a relationship points to."),
    IS_DELETED("apoc.any.isDeleted(object? :: ANY) :: BOOLEAN", "Whether a node or a relationship is gone."),
    LABEL_EXISTS(
            "apoc.label.exists(node? :: ANY, label? :: STRING) :: BOOLEAN",
            "Whether a node has a label, or a relationship a type."),
    LABELS("apoc.node.labels(node :: NODE) :: LIST<ANY>", "The labels of a node."),
    NODE_ID("apoc.node.id(node :: NODE) :: INTEGER", "The id of a node."),
    PATH_COMBINE("apoc.path.combine(path1? :: PATH, path2? :: PATH) :: PATH", "One path and then another."),
    PATH_CREATE(
            "apoc.path.create(startNode :: NODE, rels? = [] :: LIST<RELATIONSHIP>) :: PATH",
            "The path from a node along some relationships."),
    PATH_ELEMENTS("apoc.path.elements(path :: PATH) :: LIST<ANY>", "The nodes and relationships of a path, in turn."),
    PATH_SLICE(
            "apoc.path.slice(path :: PATH, offset = 0 :: INTEGER, length = -1 :: INTEGER) :: PATH",
            "The part of a path from an offset."),
    PROPERTIES(
            "apoc.any.properties(object :: ANY, keys = null :: LIST<STRING>) :: MAP",
            "All or some of the properties of an entity or a map."),
    PROPERTY("apoc.any.property(object :: ANY, key :: STRING) :: ANY", "A property of an entity or a map."),
    RELATIONSHIP_ID("apoc.rel.id(rel :: RELATIONSHIP) :: INTEGER", "The id of a relationship."),
    START_NODE("apoc.rel.startNode(rel :: RELATIONSHIP) :: NODE", "The node that a relationship points from."),
    TYPE("apoc.rel.type(rel :: RELATIONSHIP) :: STRING", "The type of a relationship."),
    VIRTUAL_COPY(
            "apoc.create.virtual.fromNode(node :: NODE, propertyNames :: LIST<STRING>) :: NODE",
            "A virtual node with the labels and some properties of another."),
    VIRTUAL_NODE(
            "apoc.create.vNode(labels? :: LIST<STRING>, props? = {} :: MAP) :: NODE", "A node that is not stored."),
    VIRTUAL_RELATIONSHIP(
            "apoc.create.vRelationship(from :: NODE, relType :: STRING, props? :: MAP, to :: NODE) :: RELATIONSHIP",
            "A relationship that is not stored.");

    private final FunctionDeclaration declaration;

    ApocEntity(String signature, String description) {
        declaration = new FunctionDeclaration(signature, description);
    }

    @Override
    public FunctionDeclaration declaration() {
        return declaration;
    }

    @Override
    public boolean deterministic() {
        return this != VIRTUAL_COPY && this != VIRTUAL_NODE && this != VIRTUAL_RELATIONSHIP;
    }

    @Override
    public Value apply(Invocation call) {
        return switch (this) {
            case DIFF -> difference(call.map(0), call.map(1));
            case END_NODE -> call.relationship(0).end();
            case IS_DELETED -> toValue(call.isNull(0) || call.entity(0).isDeleted());
            case LABEL_EXISTS ->
                toValue(!call.isNull(1)
                        && call.value(0) instanceof EntityValue entity
                        && entity.hasLabelOrType(call.string(1)));
            case LABELS -> ListValue.ofStrings(call.node(0).labels());
            case NODE_ID, RELATIONSHIP_ID -> toValue(call.entity(0).id());
            case PATH_COMBINE -> combine(call);
            case PATH_CREATE ->
                walk(
                        call.node(0),
                        call.list(1).stream()
                                .filter(step -> !step.isNull())
                                .map(step -> Read.as(RelationshipValue.class, step, "rels"))
                                .toList());
            case PATH_ELEMENTS -> toValue(elements(call.path(0)));
            case PATH_SLICE -> slice(call.path(0), call.position(1), call.position(2));
            case PROPERTIES -> hasProperties(call.value(0)) ? toValue(chosenProperties(call)) : NULL;
            case PROPERTY -> property(call.value(0), call.string(1));
            case START_NODE -> call.relationship(0).start();
            case TYPE -> toValue(call.relationship(0).type());
            case VIRTUAL_COPY -> new VirtualNode(call.node(0).labels(), chosenProperties(call));
            case VIRTUAL_NODE -> new VirtualNode(Read.tokensOrNulls(call.value(0), "labels"), call.map(1));
            case VIRTUAL_RELATIONSHIP ->
                new VirtualRelationship(call.node(0), call.string(1), call.node(3), call.map(2));
        };
    }

    static boolean hasProperties(Value value) {
        return value instanceof MapValue || value instanceof EntityValue;
    }

    static Value property(Value subject, String key) {
        return hasProperties(subject) ? Access.property(subject, key) : NULL;
    }

    static List<Value> elements(PathValue path) {
        return IntStream.rangeClosed(0, 2 * path.relationships().size())
                .<Value>mapToObj(i -> i % 2 == 0
                        ? path.nodes().get(i / 2)
                        : path.relationships().get(i / 2))
                .toList();
    }

    private static Map<String, Value> chosenProperties(Invocation call) {
        Map<String, Value> properties = new LinkedHashMap<>(call.map(0));
        if (!call.isNull(1)) {
            properties.keySet().retainAll(new HashSet<>(call.strings(1)));
        }
        return properties;
    }

    private static Value difference(Map<String, Value> left, Map<String, Value> right) {
        Map<String, Value> common = new LinkedHashMap<>();
        Map<String, Value> different = new LinkedHashMap<>();
        left.forEach((key, value) -> {
            Value other = right.get(key);
            if (value.equals(other)) {
                common.put(key, value);
            } else if (other != null) {
                different.put(key, toValue(Map.of("left", value, "right", other)));
            }
        });
        return toValue(Map.of(
                "leftOnly", toValue(NestedMaps.without(left, right.keySet(), false)),
                "rightOnly", toValue(NestedMaps.without(right, left.keySet(), false)),
                "inCommon", toValue(common),
                "different", toValue(different)));
    }

    private static Value combine(Invocation call) {
        if (call.isNull(0) || call.isNull(1)) {
            return call.value(call.isNull(0) ? 1 : 0);
        }
        List<RelationshipValue> steps = new ArrayList<>(call.path(0).relationships());
        steps.addAll(call.path(1).relationships());
        return walk(call.path(0).nodes().get(0), steps);
    }

    private static PathValue walk(NodeValue start, List<RelationshipValue> steps) {
        PathValue path = PathValue.from(start, steps);
        for (int i = 0; i < steps.size(); i++) {
            NodeValue from = path.nodes().get(i);
            if (!steps.get(i).start().equals(from) && !steps.get(i).end().equals(from)) {
                throw new IllegalArgumentException(
                        "Relationship " + steps.get(i).id() + " does not touch node " + from.id());
            }
        }
        return path;
    }

    private static PathValue slice(PathValue path, int offset, int length) {
        int size = path.relationships().size();
        int start = Math.min(Math.max(0, offset), size);
        int end = length < 0 ? size : start + Math.min(length, size - start);
        return new PathValue(
                path.nodes().subList(start, end + 1), path.relationships().subList(start, end));
    }
}
