package org.ontograph.cypher.ast;

import java.util.List;

/** One list of clauses, or the UNION of several. */
public record Query(List<List<Clause>> branches, boolean distinct) implements Syntax {
    public static Query of(List<Clause> clauses) {
        return new Query(List.of(clauses), false);
    }
}
