package org.ontograph.cypher.function;

import static org.ontograph.cypher.value.ToValue.toValue;

import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.function.declare.FunctionDeclaration;
import org.ontograph.cypher.function.declare.FunctionDefinition;
import org.ontograph.cypher.function.declare.Invocation;
import org.ontograph.cypher.value.Access;
import org.ontograph.cypher.value.IntegerRange;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.Value;

enum ListFunction implements FunctionDefinition.OfScalar {
    KEYS(
            "keys(input :: NODE | RELATIONSHIP | MAP) :: LIST<STRING>",
            "The keys of a map, or of an entity's properties."),
    LABELS("labels(input :: NODE) :: LIST<STRING>", "The labels of a node."),
    NODES("nodes(input :: PATH) :: LIST<NODE>", "The nodes of a path, in order."),
    RANGE(
            "range(start? :: INTEGER, end? :: INTEGER, [step? :: INTEGER]) :: LIST<INTEGER>",
            "The integers from start to end, both included, a step apart."),
    RELATIONSHIPS("relationships(input :: PATH) :: LIST<RELATIONSHIP>", "The relationships of a path, in order."),
    TAIL("tail(input :: LIST<ANY>) :: LIST<ANY>", "A list without its first element."),
    TO_BOOLEAN_LIST("toBooleanList(input :: LIST<ANY>) :: LIST<BOOLEAN>", "toBooleanOrNull of each element."),
    TO_FLOAT_LIST("toFloatList(input :: VECTOR | LIST<ANY>) :: LIST<FLOAT>", "toFloatOrNull of each element."),
    TO_INTEGER_LIST("toIntegerList(input :: VECTOR | LIST<ANY>) :: LIST<INTEGER>", "toIntegerOrNull of each element."),
    TO_STRING_LIST("toStringList(input :: LIST<ANY>) :: LIST<STRING>", "toStringOrNull of each element.");

    private final FunctionDeclaration declaration;

    ListFunction(String signature, String description) {
        declaration = new FunctionDeclaration(signature, description);
    }

    @Override
    public FunctionDeclaration declaration() {
        return declaration;
    }

    @Override
    public boolean givesView() {
        return this == RANGE || this == TAIL;
    }

    @Override
    public Value apply(Invocation call) {
        return switch (this) {
            case KEYS -> ListValue.ofStrings(call.map(0).keySet());
            case LABELS -> labels(call.node(0));
            case NODES -> toValue(call.path(0).nodes());
            case RANGE -> range(call.integer(0), call.integer(1), call.count() > 2 ? call.integer(2) : 1, call);
            case RELATIONSHIPS -> toValue(call.path(0).relationships());
            case TAIL -> Access.slice(call.value(0), toValue(1), null);
            case TO_BOOLEAN_LIST -> Conversion.TO_BOOLEAN.eachOrNull(call);
            case TO_FLOAT_LIST -> Conversion.TO_FLOAT.eachOrNull(call);
            case TO_INTEGER_LIST -> Conversion.TO_INTEGER.eachOrNull(call);
            case TO_STRING_LIST -> Conversion.toText(call).eachOrNull(call);
        };
    }

    private static Value labels(NodeValue node) {
        if (node.isDeleted()) {
            throw Status.ENTITY_NOT_FOUND.exception(
                    "Node with id " + node.id() + " has been deleted in this transaction");
        }
        return ListValue.ofStrings(node.labels());
    }

    private static Value range(long start, long end, long step, Invocation call) {
        if (step == 0) {
            throw Status.ARGUMENT_ERROR.exception("Step argument to 'range()' cannot be zero");
        }
        if (step > 0 ? start > end : start < end) {
            return ListValue.EMPTY;
        }
        long steps = step > 0 ? Long.divideUnsigned(end - start, step) : Long.divideUnsigned(start - end, -step);
        if (steps < 0 || steps >= Integer.MAX_VALUE) {
            call.requireList(steps < 0 ? Long.MAX_VALUE : steps);
            throw Status.MEMORY_LIMIT_EXCEEDED.exception("A list holds at most " + Integer.MAX_VALUE + " elements");
        }
        return new ListValue(new IntegerRange(start, step, (int) steps + 1));
    }
}
