package org.ontograph.cypher.semantic;

import java.util.List;
import java.util.Map;
import org.ontograph.cypher.ast.Statement;
import org.ontograph.cypher.parse.ParsedStatement;
import org.ontograph.cypher.routine.Library;

/** The way from a parsed statement to one that is fit to plan. */
public final class Checker {
    private Checker() {}

    public static CheckedStatement check(ParsedStatement parsed, Library library) {
        return check(parsed, library, Map.of());
    }

    static CheckedStatement check(ParsedStatement parsed, Library library, Map<String, StaticType> parameterTypes) {
        Findings findings = new Findings(parsed, parameterTypes);
        Statement statement = parsed.statement();
        CheckedQuery checked = new QueryChecker(findings, library)
                .check(statement.query(), Scope.empty(), QueryPosition.Role.STATEMENT);
        return findings.conclude(
                new Statement(statement.mode(), statement.version(), statement.rules(), checked.query()),
                List.copyOf(checked.columns().keySet()));
    }
}
