package org.ontograph.cypher.value;

public enum NullValue implements Value {
    NULL;

    @Override
    public Kind kind() {
        return Kind.NULL;
    }
}
