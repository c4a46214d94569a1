package org.ontograph.cypher.function;

import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.UUID;
import org.ontograph.cypher.function.declare.FunctionDeclaration;
import org.ontograph.cypher.function.declare.FunctionDefinition;
import org.ontograph.cypher.function.declare.Invocation;
import org.ontograph.cypher.value.UuidValue;
import org.ontograph.cypher.value.Value;

/** Makes UUIDs and takes them apart. */
enum UuidFunction implements FunctionDefinition.OfScalar {
    MAKE(
            "uuid([textOrMostSigBits :: STRING | INTEGER], [leastSigBits :: INTEGER]) :: UUID",
            "A random UUID, or the one with this text or these two halves."),
    LEAST("uuid.leastSignificantBits(uuid :: UUID) :: INTEGER", "The second half of a UUID."),
    MOST("uuid.mostSignificantBits(uuid :: UUID) :: INTEGER", "The first half of a UUID.");

    private final FunctionDeclaration declaration;

    UuidFunction(String signature, String description) {
        declaration = new FunctionDeclaration(signature, description);
    }

    @Override
    public FunctionDeclaration declaration() {
        return declaration;
    }

    @Override
    public boolean deterministic() {
        return this != MAKE;
    }

    @Override
    public Value apply(Invocation call) {
        if (this == MAKE) {
            return switch (call.count()) {
                case 0 -> new UuidValue(UUID.randomUUID());
                case 1 -> UuidValue.parse(call.string(0));
                default -> new UuidValue(new UUID(call.integer(0), call.integer(1)));
            };
        }
        UUID uuid = call.as(UuidValue.class, "a UUID", call.value(0)).value();
        return toValue(this == MOST ? uuid.getMostSignificantBits() : uuid.getLeastSignificantBits());
    }
}
