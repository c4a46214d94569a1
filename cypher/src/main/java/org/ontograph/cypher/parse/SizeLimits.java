package org.ontograph.cypher.parse;

/** How large a statement may be. Within these, no later stage runs out of stack or memory over its size. */
final class SizeLimits {
    static final int CHARACTERS = 8_000_000;
    static final int TOKENS = 250_000;

    static final int CLAUSES = 10_000;

    /** Of brackets of any kind, and apart from them of CASE and the angles of types. */
    static final int NESTING = 100;

    static final String TOO_NESTED = "The statement is nested deeper than the limit of " + NESTING + " levels";

    /** Of the syntax tree, where each operator of a chain such as {@code a + b + c} is a level. */
    static final int DEPTH = 500;

    /** Counted after shorthands that repeat an operand are spelled out. */
    static final int EXPRESSIONS = 500_000;

    private SizeLimits() {}
}
