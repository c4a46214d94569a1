package org.ontograph.cypher.ast;

import java.util.List;

/** How tightly an operator binds, from the loosest. */
public enum Precedence {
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
    SIGN,
    OPERAND;

    private static final List<Precedence> ALL = List.of(values());

    public Precedence tighter() {
        return ALL.get(ordinal() + 1);
    }

    public boolean isBetween(Precedence loosest, Precedence tightest) {
        return compareTo(loosest) >= 0 && compareTo(tightest) <= 0;
    }
}
