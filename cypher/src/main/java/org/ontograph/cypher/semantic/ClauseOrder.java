package org.ontograph.cypher.semantic;

import java.util.List;
import java.util.Locale;
import org.ontograph.cypher.ast.Clause;
import org.ontograph.cypher.ast.Clause.CallProcedure;
import org.ontograph.cypher.ast.Clause.CallSubquery;
import org.ontograph.cypher.ast.Clause.Finish;
import org.ontograph.cypher.ast.Clause.LoadCsv;
import org.ontograph.cypher.ast.Clause.Return;
import org.ontograph.cypher.ast.Clause.Update;
import org.ontograph.cypher.error.GqlStatus;

/** The rules for which clause may follow which, and which may end a query. */
final class ClauseOrder {
    private ClauseOrder() {}

    static void check(List<Clause> clauses, boolean mayEndAnyhow, Findings findings) {
        for (int i = 1; i < clauses.size(); i++) {
            Clause previous = clauses.get(i - 1);

            if (ends(previous)) {
                throw findings.error(keyword(previous) + " can only be used at the end of the query.", previous);
            }
        }
        Clause last = clauses.get(clauses.size() - 1);
        if (!mayEndAnyhow && !mayConclude(last)) {
            throw findings.error(
                            "Query cannot conclude with " + keyword(last)
                                    + " (must be a RETURN clause, a FINISH clause, an update clause, a unit subquery call, or a"
                                    + " procedure call with no YIELD).",
                            last)
                    .as(GqlStatus.INCOMPLETE_QUERY);
        }
    }

    static boolean returns(List<Clause> clauses) {
        return !clauses.isEmpty() && clauses.get(clauses.size() - 1) instanceof Return;
    }

    private static boolean ends(Clause clause) {
        return clause instanceof Return || clause instanceof Finish;
    }

    private static boolean mayConclude(Clause clause) {
        if (clause instanceof CallProcedure call) {
            return call.yields().items().isEmpty();
        } else if (clause instanceof CallSubquery call) {
            return !(call.query().endings().get(0) instanceof Return)
                    && (call.batching() == null || call.batching().statusVariable() == null);
        }
        return ends(clause) || clause instanceof Clause.Composite || UpdateChecker.isUpdate(clause);
    }

    static String keyword(Clause clause) {
        if (clause instanceof CallProcedure || clause instanceof CallSubquery) {
            return "CALL";
        } else if (clause instanceof Clause.Search) {
            return "MATCH";
        } else if (clause instanceof Clause.RunCommand) {
            return "SHOW";
        } else if (clause instanceof Update) {
            return "SET";
        }
        return clause instanceof LoadCsv
                ? "LOAD CSV"
                : clause.getClass().getSimpleName().toUpperCase(Locale.ROOT);
    }
}
