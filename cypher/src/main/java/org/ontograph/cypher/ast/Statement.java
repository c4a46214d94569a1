package org.ontograph.cypher.ast;

public record Statement(Mode mode, Query query) implements Syntax {
    public enum Mode {
        RUN,
        EXPLAIN,
        PROFILE
    }
}
