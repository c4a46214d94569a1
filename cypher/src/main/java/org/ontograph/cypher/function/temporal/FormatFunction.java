package org.ontograph.cypher.function.temporal;

import static org.ontograph.cypher.value.ToValue.toValue;

import org.ontograph.cypher.function.declare.FunctionDeclaration;
import org.ontograph.cypher.function.declare.FunctionDefinition;
import org.ontograph.cypher.function.declare.Invocation;
import org.ontograph.cypher.value.DurationValue;
import org.ontograph.cypher.value.TemporalValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;

/** Temporal values as text of a chosen form. */
public enum FormatFunction implements FunctionDefinition.OfScalar {
    FORMAT(
            "format(value :: DATE | LOCAL TIME | ZONED TIME | LOCAL DATETIME | ZONED DATETIME | DURATION, [pattern :: STRING]) :: STRING",
            "A temporal value or a duration as text: by a pattern such as 'dd.MM.yyyy', or else as ISO 8601 writes it.");

    private final FunctionDeclaration declaration;

    FormatFunction(String signature, String description) {
        declaration = new FunctionDeclaration(signature, description);
    }

    @Override
    public FunctionDeclaration declaration() {
        return declaration;
    }

    @Override
    public Value apply(Invocation call) {
        if (call.value(0) instanceof DurationValue duration) {
            return toValue(
                    call.count() == 1
                            ? ValueText.toString(duration)
                            : new DurationPattern(call.string(1)).format(duration));
        }
        TemporalValue time = call.as(TemporalValue.class, "a temporal value or a duration", call.value(0));
        return toValue(call.count() == 1 ? ValueText.toString(time) : InstantPatterns.format(time, call.string(1)));
    }
}
