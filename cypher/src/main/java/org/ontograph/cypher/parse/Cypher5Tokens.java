package org.ontograph.cypher.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.Pair;
import org.neo4j.cypher.internal.parser.v25.Cypher25Lexer;

/** Changes tokens so that Cypher 25's grammar reads them as Cypher 5's did. */
final class Cypher5Tokens {
    private static final Set<Integer> LABEL_OPERATORS =
            Set.of(Cypher25Lexer.COLON, Cypher25Lexer.AMPERSAND, Cypher25Lexer.BAR, Cypher25Lexer.EXCLAMATION_MARK);

    /** Words that Cypher 25 takes for keywords after these others, where Cypher 5 saw a variable. */
    private static final Map<Integer, Set<Integer>> KEYWORD_AFTER = Map.of(
            Cypher25Lexer.ALL, Set.of(Cypher25Lexer.RETURN, Cypher25Lexer.WITH),
            Cypher25Lexer.IN, Set.of(Cypher25Lexer.WHEN),
            Cypher25Lexer.CONTAINS, Set.of(Cypher25Lexer.WHEN),
            Cypher25Lexer.WHERE, Set.of(Cypher25Lexer.LPAREN, Cypher25Lexer.LBRACKET));

    private Cypher5Tokens() {}

    /** A name may hold a dollar sign, and anything else that one of Java's may. */
    static List<Token> withWholeNames(List<Token> tokens) {
        List<Token> joined = new ArrayList<>(tokens.size());
        for (int first = 0, last = 0; first < tokens.size(); first = ++last) {
            while (last + 1 < tokens.size()
                    && continues(tokens.get(last), tokens.get(last + 1))
                    && isName(tokens.get(first))) {
                last++;
            }
            joined.add(
                    first == last
                            ? tokens.get(first)
                            : as(Cypher25Lexer.IDENTIFIER, tokens.get(first), tokens.get(last)));
        }
        return joined;
    }

    private static boolean continues(Token before, Token token) {
        return token.getStartIndex() == before.getStopIndex() + 1
                && token.getText().codePoints().allMatch(Character::isJavaIdentifierPart);
    }

    private static boolean isName(Token token) {
        String text = token.getText();
        return text.charAt(0) != '$'
                && Character.isJavaIdentifierStart(text.codePointAt(0))
                && text.codePoints().allMatch(Character::isJavaIdentifierPart);
    }

    /** Whether a variable of this name can be taken for a keyword. */
    static boolean isAmbiguous(int word) {
        return KEYWORD_AFTER.containsKey(word);
    }

    /** Makes variables of these words where they could be either, as in {@code RETURN all[0]}. */
    static List<Token> withVariables(List<Token> tokens, Set<Integer> words) {
        List<Token> changed = new ArrayList<>(tokens);
        for (int i = 1; i < tokens.size() - 1; i++) {
            Token token = tokens.get(i);
            if (words.contains(token.getType())
                    && KEYWORD_AFTER
                            .getOrDefault(token.getType(), Set.of())
                            .contains(tokens.get(i - 1).getType())
                    && tokens.get(i + 1).getType() != Cypher25Lexer.LPAREN) {
                changed.set(i, as(Cypher25Lexer.IDENTIFIER, token, token));
            }
        }
        return changed;
    }

    /**
     * A label test is an operand, as in {@code n:A IS NULL}, which Cypher 25 wants in parentheses.
     *
     * @return the tokens with those around the test that ends before a token; empty if none ends there
     */
    static Optional<List<Token>> withLabelTestEnclosed(List<Token> tokens, int end) {
        int start = end - 1;
        while (start > 1 && LABEL_OPERATORS.contains(tokens.get(start - 1).getType())) {
            start -= LABEL_OPERATORS.contains(tokens.get(start - 2).getType()) ? 1 : 2;
            if (tokens.get(start + 1).getType() == Cypher25Lexer.COLON
                    && tokens.get(Math.max(0, start - 1)).getType() != Cypher25Lexer.COLON) {
                List<Token> changed = new ArrayList<>(tokens);
                changed.add(end, as(Cypher25Lexer.RPAREN, tokens.get(end - 1), tokens.get(end - 1)));
                changed.add(start, as(Cypher25Lexer.LPAREN, tokens.get(start), tokens.get(start)));
                return Optional.of(changed);
            }
        }
        return Optional.empty();
    }

    private static Token as(int type, Token first, Token last) {
        return new CommonToken(
                new Pair<>(first.getTokenSource(), first.getInputStream()),
                type,
                Token.DEFAULT_CHANNEL,
                first.getStartIndex(),
                last.getStopIndex());
    }
}
