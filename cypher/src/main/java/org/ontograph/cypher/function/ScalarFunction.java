package org.ontograph.cypher.function;

import static org.ontograph.cypher.value.NullValue.NULL;
import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.LinkedHashMap;
import java.util.UUID;
import org.ontograph.cypher.function.declare.FunctionDeclaration;
import org.ontograph.cypher.function.declare.FunctionDefinition;
import org.ontograph.cypher.function.declare.Invocation;
import org.ontograph.cypher.value.Access;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.Comparisons;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.PathValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Types;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.VectorValue;

enum ScalarFunction implements FunctionDefinition.OfScalar {
    CARDINALITY(
            "cardinality(input :: MAP | PATH | LIST<ANY>) :: INTEGER",
            "The number of entries in a map, of elements in a list, or of nodes and relationships in a path."),
    CHAR_LENGTH("char_length(input :: STRING) :: INTEGER", "The number of Unicode characters in a string."),
    CHARACTER_LENGTH("character_length(input :: STRING) :: INTEGER", "The same as char_length."),
    COALESCE("coalesce(input?... :: ANY) :: ANY", "The first argument that is not null."),
    ELEMENT_ID("elementId(input :: NODE | RELATIONSHIP) :: STRING", "The identifier of a node or a relationship."),
    END_NODE("endNode(input :: RELATIONSHIP) :: NODE", "The node that a relationship points to."),
    FILE("file() :: STRING", "The file that LOAD CSV is reading; null anywhere else."),
    HEAD("head(list :: LIST<ANY>) :: ANY", "The first element of a list."),
    ID("id(input :: NODE | RELATIONSHIP) :: INTEGER", "The number of a node or a relationship in its graph."),
    LAST("last(list :: LIST<ANY>) :: ANY", "The last element of a list."),
    LENGTH("length(input :: PATH) :: INTEGER", "The number of relationships in a path."),
    LINE_NUMBER("linenumber() :: INTEGER", "The line that LOAD CSV is reading; null anywhere else."),
    NULL_IF("nullIf(v1 :: ANY, v2? :: ANY) :: ANY", "The first argument, or null when it equals the second."),
    PROPERTIES("properties(input :: NODE | RELATIONSHIP | MAP) :: MAP", "The properties of an entity, as a map."),
    PROPERTY_EXISTS(
            "property_exists(element :: NODE | RELATIONSHIP, propertyKeyName :: STRING) :: BOOLEAN",
            "Whether a node or a relationship has a property, as in property_exists(n, key)."),
    RANDOM_UUID("randomUUID() :: STRING", "A new random UUID."),
    SIZE(
            "size(input :: STRING | VECTOR | LIST<ANY>) :: INTEGER",
            "The number of elements in a list, characters in a string or coordinates in a vector."),
    START_NODE("startNode(input :: RELATIONSHIP) :: NODE", "The node that a relationship points from."),
    TIMESTAMP("timestamp() :: INTEGER", "When the statement began, in milliseconds since 1970."),
    TO_BOOLEAN(
            "toBoolean(input :: BOOLEAN | STRING | INTEGER) :: BOOLEAN",
            "Converts to a boolean; other text gives null."),
    TO_BOOLEAN_OR_NULL("toBooleanOrNull(input :: ANY) :: BOOLEAN", "Converts to a boolean where it can, else to null."),
    TO_FLOAT("toFloat(input :: STRING | INTEGER | FLOAT) :: FLOAT", "Converts to a float; other text gives null."),
    TO_FLOAT_OR_NULL("toFloatOrNull(input :: ANY) :: FLOAT", "Converts to a float where it can, else to null."),
    TO_INTEGER(
            "toInteger(input :: BOOLEAN | STRING | INTEGER | FLOAT) :: INTEGER",
            "Converts to an integer, dropping any fraction; other text gives null."),
    TO_INTEGER_OR_NULL(
            "toIntegerOrNull(input :: ANY) :: INTEGER", "Converts to an integer where it can, else to null."),
    TYPE("type(input :: RELATIONSHIP) :: STRING", "The type of a relationship."),
    VALUE_TYPE("valueType(input? :: ANY) :: STRING", "The name of the most precise type of a value.");

    private final FunctionDeclaration declaration;

    ScalarFunction(String signature, String description) {
        declaration = new FunctionDeclaration(signature, description);
    }

    @Override
    public FunctionDeclaration declaration() {
        return declaration;
    }

    @Override
    public boolean deterministic() {
        return this != RANDOM_UUID;
    }

    @Override
    public Value apply(Invocation call) {
        return switch (this) {
            case CARDINALITY -> toValue(cardinality(call));
            case CHAR_LENGTH, CHARACTER_LENGTH -> toValue(Strings.length(call.string(0)));
            case COALESCE -> coalesce(call);
            case ELEMENT_ID -> toValue(call.entity(0).elementId());
            case END_NODE -> call.relationship(0).end();
            case FILE, LINE_NUMBER -> NullValue.NULL;
            case HEAD -> Access.subscript(new ListValue(call.listView(0)), toValue(0));
            case ID -> toValue(call.entity(0).id());
            case LAST -> Access.subscript(new ListValue(call.listView(0)), toValue(-1));
            case LENGTH -> toValue(call.path(0).relationships().size());
            case NULL_IF -> Comparisons.equal(call.value(0), call.value(1)) == BooleanValue.TRUE ? NULL : call.value(0);
            case PROPERTIES -> toValue(new LinkedHashMap<>(call.map(0)));
            case PROPERTY_EXISTS ->
                toValue(!Access.property(call.entity(0), call.string(1)).isNull());
            case RANDOM_UUID -> toValue(UUID.randomUUID().toString());
            case SIZE ->
                toValue(
                        call.value(0) instanceof StringValue text
                                ? Strings.length(text.value())
                                : call.value(0) instanceof VectorValue vector
                                        ? vector.dimension()
                                        : call.listView(0).size());
            case START_NODE -> call.relationship(0).start();
            case TIMESTAMP -> toValue(call.context().statementTime().toEpochMilli());
            case TO_BOOLEAN -> Conversion.TO_BOOLEAN.orFail(call);
            case TO_BOOLEAN_OR_NULL -> Conversion.TO_BOOLEAN.orNull(call.value(0));
            case TO_FLOAT -> Conversion.TO_FLOAT.orFail(call);
            case TO_FLOAT_OR_NULL -> Conversion.TO_FLOAT.orNull(call.value(0));
            case TO_INTEGER -> Conversion.TO_INTEGER.orFail(call);
            case TO_INTEGER_OR_NULL -> Conversion.TO_INTEGER.orNull(call.value(0));
            case TYPE -> toValue(call.relationship(0).type());
            case VALUE_TYPE -> toValue(Types.name(Types.of(call.value(0))));
        };
    }

    private static int cardinality(Invocation call) {
        if (call.value(0) instanceof PathValue path) {
            return path.nodes().size() + path.relationships().size();
        }
        return call.value(0) instanceof MapValue map
                ? map.entries().size()
                : call.listView(0).size();
    }

    private static Value coalesce(Invocation call) {
        for (int i = 0; i < call.count(); i++) {
            if (!call.isNull(i)) {
                return call.value(i);
            }
        }
        return NULL;
    }
}
