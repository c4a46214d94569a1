package org.ontograph.cypher.parse;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** How tightly an operator binds, from the loosest. */
enum Precedence {
    OR,
    XOR,
    AND,
    NOT,
    COMPARISON,
    /** Tests such as {@code IN} and {@code IS NULL}, which do not chain. */
    PREDICATE,
    SUM,
    PRODUCT,
    POWER,
    SIGN;

    private static final List<Precedence> ALL = List.of(values());

    /** Null for a token that is no operator after an operand. */
    static @Nullable Precedence of(Token token) {
        return switch (token.key()) {
            case "OR" -> OR;
            case "XOR" -> XOR;
            case "AND" -> AND;
            case "=", "<>", "!=", "<", "<=", ">", ">=" -> COMPARISON;
            case "=~", "STARTS", "ENDS", "CONTAINS", "IN", "IS", "::", ":" -> PREDICATE;
            case "+", "-", "||" -> SUM;
            case "*", "/", "%" -> PRODUCT;
            case "^" -> POWER;
            default -> null;
        };
    }

    Precedence tighter() {
        return ALL.get(ordinal() + 1);
    }

    boolean isBetween(Precedence loosest, Precedence tightest) {
        return compareTo(loosest) >= 0 && compareTo(tightest) <= 0;
    }
}
