package org.ontograph.cypher.value;

public record StringValue(String value) implements Value {

    @Override
    public Kind kind() {
        return Kind.STRING;
    }
}
