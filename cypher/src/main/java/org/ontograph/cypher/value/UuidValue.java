package org.ontograph.cypher.value;

import java.util.UUID;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.semantic.GraphName.Kind;

public record UuidValue(UUID value) implements Value {
    public static UuidValue parse(String text) {
        try {
            return new UuidValue(UUID.fromString(text));
        } catch (IllegalArgumentException e) {
            throw Status.ARGUMENT_ERROR.exception(
                    ValueText.brief(new StringValue(text)) + " is not a valid uuid string.", e);
        }
    }

    @Override
    public Kind kind() {
        return Kind.UUID;
    }
}
