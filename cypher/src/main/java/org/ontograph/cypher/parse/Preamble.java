package org.ontograph.cypher.parse;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.antlr.v4.runtime.Token;
import org.neo4j.cypher.internal.parser.v5.Cypher5Lexer;
import org.ontograph.cypher.ast.Statement;
import org.ontograph.cypher.error.Status;

/**
 * What may stand before a statement: EXPLAIN or PROFILE, and CYPHER options, which are checked and dropped.
 *
 * @param length in tokens
 */
record Preamble(Statement.Mode mode, int length) {
    private static final Set<String> OPTIONS = Set.of(
            "runtime",
            "planner",
            "connectcomponentsplanner",
            "updatestrategy",
            "expressionengine",
            "operatorengine",
            "interpretedpipesfallback",
            "replan",
            "cache",
            "inferschemaparts",
            "eageranalyzer",
            "statefulshortestplanningmode",
            "planvarexpandinto",
            "parallelruntimeconfig",
            "parallelruntimesupport",
            "debug");

    static Preamble read(List<Token> tokens) {
        Statement.Mode mode = Statement.Mode.RUN;
        int next = 0;
        while (tokens.get(next).getType() == Cypher5Lexer.IDENTIFIER) {
            Token token = tokens.get(next);
            String word = token.getText().toUpperCase(Locale.ROOT);
            if (word.equals("CYPHER")) {
                next = skipOptions(tokens, next + 1);
            } else if (word.equals("EXPLAIN") || word.equals("PROFILE")) {
                if (mode != Statement.Mode.RUN && mode != Statement.Mode.valueOf(word)) {
                    throw Status.ARGUMENT_ERROR.exception("A statement cannot have both EXPLAIN and PROFILE");
                }
                mode = Statement.Mode.valueOf(word);
                next++;
            } else {
                break;
            }
        }
        return new Preamble(mode, next);
    }

    private static int skipOptions(List<Token> tokens, int first) {
        int next = first;
        Token version = tokens.get(next);
        if (version.getType() == Cypher5Lexer.UNSIGNED_DECIMAL_INTEGER
                || version.getType() == Cypher5Lexer.DECIMAL_DOUBLE) {
            if (!version.getText().equals("5")) {
                throw Status.ARGUMENT_ERROR.exception(
                        version.getText() + " is not a valid option for cypher version. Valid options are: 5");
            }
            next++;
        }
        while (next + 3 < tokens.size() && tokens.get(next + 1).getType() == Cypher5Lexer.EQ) {
            String option = tokens.get(next).getText();
            if (!OPTIONS.contains(option.toLowerCase(Locale.ROOT))) {
                throw Status.ARGUMENT_ERROR.exception("Unsupported options: " + option);
            }
            next += 3;
        }
        return next;
    }
}
