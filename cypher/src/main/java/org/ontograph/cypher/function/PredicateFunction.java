package org.ontograph.cypher.function;

import static org.ontograph.cypher.value.ToValue.toValue;

import org.ontograph.cypher.function.declare.FunctionDeclaration;
import org.ontograph.cypher.function.declare.FunctionDefinition;
import org.ontograph.cypher.function.declare.Invocation;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.Lists;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;

enum PredicateFunction implements FunctionDefinition.OfScalar {
    IS_EMPTY(
            "isEmpty(input :: STRING | MAP | LIST<ANY>) :: BOOLEAN",
            "Whether a string, a map or a list has nothing in it.");

    private final FunctionDeclaration declaration;

    PredicateFunction(String signature, String description) {
        declaration = new FunctionDeclaration(signature, description);
    }

    @Override
    public FunctionDeclaration declaration() {
        return declaration;
    }

    @Override
    public Value apply(Invocation call) {
        if (call.value(0) instanceof StringValue text) {
            return toValue(text.value().isEmpty());
        }
        if (call.value(0) instanceof EntityValue entity) {
            throw call.mismatch("a string, a map or a list", entity);
        }
        return toValue(
                Lists.isList(call.value(0))
                        ? call.listView(0).isEmpty()
                        : call.map(0).isEmpty());
    }
}
