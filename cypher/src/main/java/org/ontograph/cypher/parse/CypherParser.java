package org.ontograph.cypher.parse;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.CypherVersion;
import org.ontograph.cypher.ast.Query;
import org.ontograph.cypher.ast.Statement;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;

/** The way from the text of one statement to its syntax tree. */
public final class CypherParser {
    /** A reading that took all tokens. */
    private record Parse(Reading reading, Query query) {}

    private CypherParser() {}

    public static ParsedStatement parse(String text) {
        if (text.length() > SizeLimits.CHARACTERS) {
            throw Status.SYNTAX_ERROR.exception("The statement is longer than the limit of " + SizeLimits.CHARACTERS
                    + " characters. Pass large values as parameters.");
        }
        SourceMap source = new SourceMap(text);
        List<Token> all = Lexer.tokens(text, source, CypherVersion.CYPHER_5);
        Preamble preamble = Preamble.read(all);
        CypherVersion version = preamble.version();
        if (version != CypherVersion.CYPHER_5) {
            all = Lexer.tokens(text, source, version);
        }
        Parse parse = parse(all.subList(preamble.length(), all.size()), source, version);
        return parse.reading().finish(new Statement(preamble.mode(), version, preamble.rules(), parse.query()));
    }

    private static Parse parse(List<Token> tokens, SourceMap source, CypherVersion version) {
        Backtracking backtracking = new Backtracking();
        Parse parse = search(tokens, source, version, backtracking);
        if (parse == null) {
            throw SyntaxErrors.error(tokens, backtracking.furthest(), source);
        }
        Set<String> variables = parse.reading().ambiguousVariables();
        if (version != CypherVersion.CYPHER_5 || variables.isEmpty()) {
            return parse;
        }
        return Objects.requireNonNullElse(
                search(Cypher5Variables.withNames(tokens, variables), source, version, new Backtracking()), parse);
    }

    /** Whether more tokens could make a statement of these, which close with the end of the text. */
    static boolean isBeginning(List<Token> tokens, SourceMap source) {
        Backtracking backtracking = new Backtracking();
        try {
            return search(tokens, source, CypherVersion.CYPHER_25, backtracking) != null
                    || backtracking.furthest() == tokens.size() - 1;
        } catch (CypherException unsupported) {
            return false;
        }
    }

    private static @Nullable Parse search(
            List<Token> tokens, SourceMap source, CypherVersion version, Backtracking backtracking) {
        while (true) {
            Reading reading = new Reading(new TokenCursor(tokens, backtracking), source, version);
            try {
                return new Parse(reading, new QueryParser(reading).onlyStatement());
            } catch (TokenCursor.Mismatch mismatch) {
                if (!backtracking.retry(reading.tokens().position())) {
                    return null;
                }
            }
        }
    }
}
