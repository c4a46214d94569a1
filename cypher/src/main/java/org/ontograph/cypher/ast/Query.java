package org.ontograph.cypher.ast;

import java.util.ArrayList;
import java.util.List;

/** One list of clauses, or the UNION of several. */
public record Query(List<List<Clause>> branches, boolean distinct) implements Syntax {
    public static Query of(List<Clause> clauses) {
        return new Query(List.of(clauses), false);
    }

    /** The clauses that it may end with, also in the queries that it is composed of. */
    public List<Clause> endings() {
        List<Clause> endings = new ArrayList<>();
        for (List<Clause> branch : branches) {
            Clause last = branch.get(branch.size() - 1);
            if (last instanceof Clause.Composite composite) {
                composite.queries().forEach(query -> endings.addAll(query.endings()));
            } else {
                endings.add(last);
            }
        }
        return endings;
    }
}
