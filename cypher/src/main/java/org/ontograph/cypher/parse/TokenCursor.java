package org.ontograph.cypher.parse;

import java.util.BitSet;
import java.util.List;
import java.util.Set;

/** One reading's place among a statement's tokens. */
final class TokenCursor {
    /** Ends a reading that the next token does not fit. */
    static final class Mismatch extends RuntimeException {
        private static final long serialVersionUID = 1;

        Mismatch() {
            super(null, null, false, false);
        }
    }

    private final Token[] tokens;
    private final Backtracking backtracking;

    /** For each opening bracket, the position of its closing one, or of the end. For any other token, its own. */
    private final int[] groupEnds;

    /** The bars that a comprehension or the like is waiting for. */
    private final BitSet awaitedBars = new BitSet();

    private int position;

    TokenCursor(List<Token> tokens, Backtracking backtracking) {
        this.tokens = tokens.toArray(new Token[0]);
        this.backtracking = backtracking;
        groupEnds = new int[tokens.size()];
        int[] open = new int[SizeLimits.NESTING + 1];
        int depth = 0;
        for (int index = 0; index < groupEnds.length; index++) {
            groupEnds[index] = index;
            Token token = this.tokens[index];
            char symbol = token.kind() == Token.Kind.SYMBOL ? token.text().charAt(0) : ' ';
            if (symbol == '(' || symbol == '[' || symbol == '{') {
                groupEnds[index] = groupEnds.length - 1;
                open[depth++] = index;
            } else if ((symbol == ')' || symbol == ']' || symbol == '}') && depth > 0) {
                groupEnds[open[--depth]] = index;
            }
        }
    }

    int position() {
        return position;
    }

    void moveTo(int other) {
        position = other;
    }

    Token peek() {
        return tokens[position];
    }

    Token peek(int ahead) {
        return tokens[Math.min(position + ahead, tokens.length - 1)];
    }

    Token previous() {
        return tokens[position - 1];
    }

    boolean at(String key) {
        return tokens[position].is(key);
    }

    boolean at(String key, String following) {
        return at(key) && peek(1).is(following);
    }

    boolean at(Token.Kind kind) {
        return tokens[position].kind() == kind;
    }

    boolean atAny(Set<String> keys) {
        return keys.contains(tokens[position].key());
    }

    /** Whether a name and then this follow. */
    boolean atNameBefore(String key) {
        return peek().isName() && peek(1).is(key);
    }

    Token next() {
        if (at(Token.Kind.END)) {
            throw new Mismatch();
        }
        backtracking.countToken();
        return tokens[position++];
    }

    boolean accept(String key) {
        boolean found = at(key);
        if (found) {
            next();
        }
        return found;
    }

    boolean acceptEither(String key, String other) {
        return accept(key) || accept(other);
    }

    /** Accepts a phrase by its first word, and expects the others. */
    boolean acceptPhrase(String first, String... others) {
        boolean found = accept(first);
        if (found) {
            expectPhrase(others);
        }
        return found;
    }

    /** Accepts a word where a name could stand too. */
    boolean acceptKeyword(String word) {
        return at(word) && choose(Ambiguity.KEYWORD, true) && accept(word);
    }

    Token expect(String key) {
        return take(at(key));
    }

    Token expect(Token.Kind kind) {
        return take(at(kind));
    }

    Token expectEither(String key, String other) {
        return take(at(key) || at(other));
    }

    Token expectAny(Set<String> keys) {
        return take(atAny(keys));
    }

    void expectPhrase(String... keys) {
        for (String key : keys) {
            expect(key);
        }
    }

    Token expectName() {
        return take(peek().isName());
    }

    boolean choose(Ambiguity ambiguity, boolean likely) {
        return backtracking.choose(ambiguity, position, likely);
    }

    /** How far ahead the token is that follows the brackets which open so far ahead. */
    int pastGroup(int ahead) {
        return groupEnds[Math.min(position + ahead, tokens.length - 1)] + 1 - position;
    }

    /** Whether a symbol stands directly within the brackets that open here. */
    boolean groupHas(String symbol) {
        return lastInGroup(symbol) >= 0;
    }

    /** Keeps the last bar within the brackets that open here from a label or a type that it may follow. */
    void awaitBar() {
        int bar = lastInGroup("|");
        if (bar >= 0) {
            awaitedBars.set(bar);
        }
    }

    /** Accepts a bar between two labels or types. */
    boolean acceptJoiningBar() {
        return at("|") && choose(Ambiguity.BAR, !awaitedBars.get(position)) && accept("|");
    }

    private int lastInGroup(String symbol) {
        int last = -1;
        for (int index = position + 1; index < groupEnds[position]; index = groupEnds[index] + 1) {
            last = tokens[index].is(symbol) ? index : last;
        }
        return last;
    }

    private Token take(boolean fits) {
        if (!fits) {
            throw new Mismatch();
        }
        return next();
    }
}
