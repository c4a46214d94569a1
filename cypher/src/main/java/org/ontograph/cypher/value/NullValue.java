package org.ontograph.cypher.value;

public enum NullValue implements Value {
    INSTANCE;

    @Override
    public Kind kind() {
        return Kind.NULL;
    }
}
