package org.ontograph.cypher.error;

import java.util.List;

/**
 * That a statement names something which does not exist. Neo4j has one status for most mistakes, so this tells them apart.
 *
 * @param nearest the known names that were most likely meant
 */
public record Undefined(Kind kind, List<String> nearest) {
    public static final Undefined VARIABLE = new Undefined(Kind.VARIABLE, List.of());

    public enum Kind {
        VARIABLE,
        /** A function or a procedure. */
        ROUTINE
    }

    public static Undefined routine(List<String> nearest) {
        return new Undefined(Kind.ROUTINE, nearest);
    }
}
