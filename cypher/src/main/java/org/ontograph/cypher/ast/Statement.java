package org.ontograph.cypher.ast;

/** A query, and whether it is to be run, explained or profiled. */
public record Statement(Mode mode, CypherVersion version, Rules rules, Query query) implements Syntax {
    public enum Mode {
        RUN,
        EXPLAIN,
        PROFILE
    }
}
