package org.ontograph.compat.function;

import static org.ontograph.cypher.value.NullValue.NULL;
import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.ontograph.compat.call.CallFailures;
import org.ontograph.compat.nested.NestedStatements;
import org.ontograph.cypher.function.declare.FunctionDeclaration;
import org.ontograph.cypher.function.declare.FunctionDefinition;
import org.ontograph.cypher.function.declare.Invocation;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.Lists;
import org.ontograph.cypher.value.Value;

enum ApocUtility implements FunctionDefinition.OfScalar {
    IS_TYPE(
            "apoc.meta.cypher.isType(value? :: ANY, type :: STRING) :: BOOLEAN",
            "Whether apoc.meta.cypher.type gives this name."),
    RUN_MANY(
            "apoc.cypher.runFirstColumnMany(statement :: STRING, params? :: MAP) :: LIST<ANY>",
            "The first column of a reading statement, whose parameters are also variables."),
    RUN_SINGLE(
            "apoc.cypher.runFirstColumnSingle(statement :: STRING, params? :: MAP) :: ANY",
            "The first value that a reading statement gives."),
    TYPE("apoc.meta.cypher.type(value? :: ANY) :: STRING", "APOC's name for the type of a value."),
    TYPES("apoc.meta.cypher.types(props? :: ANY) :: MAP", "apoc.meta.cypher.type of each property."),
    NEW_UUID("apoc.create.uuid() :: STRING", "A new random UUID."),
    VALIDATE(
            "apoc.util.validatePredicate(predicate? :: BOOLEAN, message? :: STRING, params? :: LIST<ANY>) :: BOOLEAN",
            "Fails with a message when a condition is true, and is otherwise true."),
    VERSION("apoc.version() :: STRING", "The version of APOC whose answers these functions give.");

    private final FunctionDeclaration declaration;

    ApocUtility(String signature, String description) {
        declaration = new FunctionDeclaration(signature, description);
    }

    @Override
    public FunctionDeclaration declaration() {
        return declaration;
    }

    @Override
    public boolean deterministic() {
        return this != NEW_UUID && this != RUN_MANY && this != RUN_SINGLE;
    }

    @Override
    public Value apply(Invocation call) {
        return switch (this) {
            case IS_TYPE -> toValue(typeName(call.value(0)).equalsIgnoreCase(call.string(1)));
            case RUN_MANY -> toValue(firstColumn(call).toList());
            case RUN_SINGLE -> firstColumn(call).findFirst().orElse(NULL);
            case TYPE -> toValue(typeName(call.value(0)));
            case TYPES -> typeNames(ApocEntity.hasProperties(call.value(0)) ? call.map(0) : Map.of());
            case NEW_UUID -> toValue(UUID.randomUUID().toString());
            case VALIDATE -> validate(call);
            case VERSION -> toValue("5.26.0");
        };
    }

    private static Stream<Value> firstColumn(Invocation call) {
        return NestedStatements.runBound(call.string(0), call.map(1), false, call.context()).rows().stream()
                .map(row -> row[0]);
    }

    private static Value validate(Invocation call) {
        if (call.bool(0)) {
            throw CallFailures.ofValidation(
                    call.list(2).isEmpty()
                            ? call.string(1)
                            : JavaText.format(call.string(1), call.list(2), Locale.ROOT, call));
        }
        return BooleanValue.TRUE;
    }

    private static String typeName(Value value) {
        if (!Lists.isList(value)) {
            return value.kind().name();
        }
        List<Value.Kind> kinds = Lists.elements(value).stream()
                .map(Value::kind)
                .distinct()
                .limit(2)
                .toList();
        return "LIST OF " + (kinds.size() == 1 ? kinds.get(0).name() : "ANY");
    }

    private static Value typeNames(Map<String, Value> properties) {
        Map<String, Value> names = new LinkedHashMap<>(properties);
        names.replaceAll((key, value) -> toValue(typeName(value)));
        return toValue(names);
    }
}
