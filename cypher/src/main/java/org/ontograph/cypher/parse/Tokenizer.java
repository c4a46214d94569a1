package org.ontograph.cypher.parse;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.Token;
import org.neo4j.cypher.internal.parser.v25.Cypher25Lexer;

/** Splits a statement into tokens, and refuses one that is too large or too nested before the grammar recurses. */
final class Tokenizer {
    private Tokenizer() {}

    /** Without spaces and comments; the last one is the end of the input. */
    static List<Token> of(Source source) {
        Cypher25Lexer lexer = new Cypher25Lexer(CharStreams.fromString(source.decodedText()));
        lexer.removeErrorListeners();
        List<Token> tokens = new ArrayList<>();
        Nesting nesting = new Nesting();
        Token token;
        do {
            token = lexer.nextToken();
            if (token.getChannel() != Token.DEFAULT_CHANNEL) {
                continue;
            }
            tokens.add(token);
            if (tokens.size() > SizeLimits.TOKENS) {
                throw source.error(
                        "The statement has more than the limit of " + SizeLimits.TOKENS
                                + " tokens. Pass large values as parameters.",
                        token);
            }
            if (nesting.after(token) > SizeLimits.NESTING) {
                throw source.error(SizeLimits.TOO_NESTED, token);
            }
        } while (token.getType() != Token.EOF);
        return tokens;
    }

    /** CASE and END may also be names, so a closing bracket ends whatever was opened inside it. */
    private static final class Nesting {
        private final Deque<Integer> outside = new ArrayDeque<>();
        private int depth;
        private int previous;

        int after(Token token) {
            int type = token.getType();
            switch (type) {
                case Cypher25Lexer.LPAREN,
                        Cypher25Lexer.LBRACKET,
                        Cypher25Lexer.LCURLY,
                        Cypher25Lexer.INTERPOLATED_EXPR_START_SINGLE,
                        Cypher25Lexer.INTERPOLATED_EXPR_START_DOUBLE -> outside.push(depth++);
                case Cypher25Lexer.RPAREN, Cypher25Lexer.RBRACKET, Cypher25Lexer.RCURLY ->
                    depth = outside.isEmpty() ? depth : outside.pop();
                case Cypher25Lexer.CASE -> depth += previous == Cypher25Lexer.DOT ? 0 : 1;
                case Cypher25Lexer.END -> depth -= previous != Cypher25Lexer.DOT && depth > floor() ? 1 : 0;
                default -> {}
            }
            previous = type;
            return depth;
        }

        private int floor() {
            return outside.isEmpty() ? 0 : outside.element() + 1;
        }
    }
}
