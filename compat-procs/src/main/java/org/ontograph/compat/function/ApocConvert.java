package org.ontograph.compat.function;

import static org.ontograph.cypher.value.NullValue.NULL;
import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.LinkedHashMap;
import java.util.stream.Stream;
import org.ontograph.cypher.function.declare.FunctionDeclaration;
import org.ontograph.cypher.function.declare.FunctionDefinition;
import org.ontograph.cypher.function.declare.Invocation;
import org.ontograph.cypher.value.Lists;
import org.ontograph.cypher.value.PathValue;
import org.ontograph.cypher.value.Types;
import org.ontograph.cypher.value.Value;

enum ApocConvert implements FunctionDefinition.OfScalar {
    FROM_JSON_LIST(
            "apoc.convert.fromJsonList(list :: STRING, path? = '' :: STRING, pathOptions = null :: LIST<STRING>) :: LIST<ANY>",
            "Reads a JSON array."),
    FROM_JSON_MAP(
            "apoc.convert.fromJsonMap(map :: STRING, path? = '' :: STRING, pathOptions = null :: LIST<STRING>) :: MAP",
            "Reads a JSON object."),
    GET_JSON_PROPERTY(
            "apoc.convert.getJsonProperty(node :: NODE, key :: STRING, path? = '' :: STRING,"
                    + " pathOptions = null :: LIST<STRING>) :: ANY",
            "Reads the JSON that a property holds."),
    GET_JSON_PROPERTY_MAP(
            "apoc.convert.getJsonPropertyMap(node :: NODE, key :: STRING, path? = '' :: STRING,"
                    + " pathOptions = null :: LIST<STRING>) :: MAP",
            "Reads the JSON object that a property holds."),
    JSON_PATH(
            "apoc.json.path(json :: STRING, path? = '$' :: STRING, pathOptions = null :: LIST<STRING>) :: ANY",
            "Reads the part of a JSON text at a path, such as $.a[*].b."),
    TO_JSON("apoc.convert.toJson(value? :: ANY) :: STRING", "A value as JSON."),
    TO_LIST(
            "apoc.convert.toList(value :: ANY) :: LIST<ANY>",
            "A list as it is, the elements of a path, and any other value in a list."),
    TO_MAP("apoc.convert.toMap(map :: ANY) :: MAP", "A map, or the properties of an entity; else null."),
    TO_NODE("apoc.convert.toNode(node :: ANY) :: NODE", "A node as it is; else null."),
    TO_NODE_LIST("apoc.convert.toNodeList(list :: ANY) :: LIST<ANY>", "apoc.convert.toNode of each element."),
    TO_RELATIONSHIP("apoc.convert.toRelationship(rel :: ANY) :: RELATIONSHIP", "A relationship as it is; else null."),
    TO_RELATIONSHIP_LIST(
            "apoc.convert.toRelationshipList(relList :: ANY) :: LIST<ANY>",
            "apoc.convert.toRelationship of each element."),
    TO_SET("apoc.convert.toSet(list :: ANY) :: LIST<ANY>", "The distinct elements of a list."),
    TO_SORTED_JSON_MAP(
            "apoc.convert.toSortedJsonMap(value :: ANY, ignoreCase = true :: BOOLEAN) :: STRING",
            "A map, or the properties of an entity, as JSON with sorted keys.");

    private final FunctionDeclaration declaration;

    ApocConvert(String signature, String description) {
        declaration = new FunctionDeclaration(signature, description);
    }

    @Override
    public FunctionDeclaration declaration() {
        return declaration;
    }

    @Override
    public Value apply(Invocation call) {
        Value value = call.value(0);
        return switch (this) {
            case FROM_JSON_LIST -> expect(Value.Kind.LIST, read(value, call, 1));
            case FROM_JSON_MAP -> expect(Value.Kind.MAP, read(value, call, 1));
            case GET_JSON_PROPERTY -> read(call.node(0).property(call.string(1)), call, 2);
            case GET_JSON_PROPERTY_MAP ->
                expect(Value.Kind.MAP, read(call.node(0).property(call.string(1)), call, 2));
            case JSON_PATH -> read(value, call, 1);
            case TO_JSON -> toValue(ApocJsonWriter.write(value, call.guard()));
            case TO_LIST -> toValue(elements(call).toList());
            case TO_MAP -> ApocEntity.hasProperties(value) ? toValue(new LinkedHashMap<>(call.map(0))) : NULL;
            case TO_NODE -> only(Value.Kind.NODE, value);
            case TO_NODE_LIST ->
                toValue(elements(call)
                        .map(element -> only(Value.Kind.NODE, element))
                        .toList());
            case TO_RELATIONSHIP -> only(Value.Kind.RELATIONSHIP, value);
            case TO_RELATIONSHIP_LIST ->
                toValue(elements(call)
                        .map(element -> only(Value.Kind.RELATIONSHIP, element))
                        .toList());
            case TO_SET -> toValue(elements(call).distinct().toList());
            case TO_SORTED_JSON_MAP ->
                toValue(ApocJsonWriter.write(
                        nodeOrMap(call), map -> NestedMaps.sorted(map, call.bool(1)), call.guard()));
        };
    }

    private static Stream<Value> elements(Invocation call) {
        if (call.value(0) instanceof PathValue path) {
            return ApocEntity.elements(path).stream();
        }
        return Lists.isList(call.value(0)) ? call.list(0).stream() : Stream.of(call.value(0));
    }

    private static Value nodeOrMap(Invocation call) {
        if (!ApocEntity.hasProperties(call.value(0))) {
            throw new IllegalArgumentException(
                    "Expected an entity or a map, but it is " + Types.describe(call.value(0)));
        }
        return toValue(call.map(0));
    }

    private static Value only(Value.Kind kind, Value value) {
        return value.kind() == kind ? value : NULL;
    }

    private static Value read(Value json, Invocation call, int path) {
        if (json.isNull() || call.string(json).isEmpty()) {
            return NULL;
        }
        Value whole = ApocJsonReader.read(call.string(json), call.guard());
        return call.isNull(path) || call.string(path).isEmpty()
                ? whole
                : JsonPaths.read(whole, call.string(path), call.value(path + 1), call.guard());
    }

    private static Value expect(Value.Kind kind, Value value) {
        if (!value.isNull() && value.kind() != kind) {
            throw new IllegalArgumentException(
                    "Expected the JSON of a " + kind + ", but it is " + Types.describe(value));
        }
        return value;
    }
}
