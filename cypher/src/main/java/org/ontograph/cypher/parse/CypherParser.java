package org.ontograph.cypher.parse;

import java.util.List;
import org.antlr.v4.runtime.Token;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.StatementContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.StatementsContext;
import org.ontograph.cypher.ast.Query;
import org.ontograph.cypher.ast.Statement;

/** The way from the text of one statement to its syntax tree. */
public final class CypherParser {
    private CypherParser() {}

    public static ParsedStatement parse(String text) {
        Source source = new Source(text);
        List<Token> tokens = Tokenizer.of(source);
        Preamble preamble = Preamble.read(tokens);
        StatementsContext tree =
                Grammar.parse(tokens.subList(preamble.length(), tokens.size()), preamble.version(), source);
        List<StatementContext> statements = tree.statement();
        if (statements.size() > 1) {
            throw source.error(
                    "Expected exactly one statement per query but got: " + statements.size(), statements.get(1));
        }
        Statement statement = new Statement(
                preamble.mode(),
                preamble.version(),
                preamble.rules(),
                query(statements.get(0), new ClauseBuilder(source, preamble.version())));
        return new ParsedStatement(statement, source.map(), source.notifications(), source.graphs());
    }

    private static Query query(StatementContext statement, ClauseBuilder clauses) {
        return statement.command() == null
                ? clauses.queries().query(statement.queryWithLocalDefinitions())
                : Query.of(clauses.commands().clauses(statement.command()));
    }
}
