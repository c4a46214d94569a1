package org.ontograph.cypher.plan;

import java.util.List;
import org.ontograph.cypher.ast.Rules;

/** The plan of a whole statement, and the variables that hold its columns. */
public record QueryPlan(Plan root, List<String> results, Rules rules) {
    public QueryPlan withRoot(Plan replacement) {
        return new QueryPlan(replacement, results, rules);
    }
}
