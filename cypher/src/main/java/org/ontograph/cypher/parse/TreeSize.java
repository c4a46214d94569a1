package org.ontograph.cypher.parse;

import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;

/** Keeps a syntax tree within the {@link SizeLimits} while it is built. */
final class TreeSize {
    private final SourceMap source;

    /** Of the tallest part of the subtree that is being built. */
    private int height;

    private int expressions;
    private int clauses;
    private int nesting;

    TreeSize(SourceMap source) {
        this.source = source;
    }

    /** Gives what {@link #endSubtree} takes. */
    int beginSubtree() {
        int ofSiblings = height;
        height = 0;
        return ofSiblings;
    }

    void endSubtree(int heightOfSiblings) {
        height = Math.max(height, heightOfSiblings);
    }

    /** Counts a node above all that the subtree has so far. */
    void addLevel(Token at) {
        if (++height > SizeLimits.DEPTH) {
            throw error("The expression is deeper than the limit of " + SizeLimits.DEPTH + " levels", at);
        }
        if (++expressions > SizeLimits.EXPRESSIONS) {
            throw error("The statement has more than the limit of " + SizeLimits.EXPRESSIONS + " expressions", at);
        }
    }

    void addClause(Token at) {
        if (++clauses > SizeLimits.CLAUSES) {
            throw error(
                    "The statement has more than the limit of " + SizeLimits.CLAUSES
                            + " clauses. Use UNWIND over a parameter.",
                    at);
        }
    }

    /** For what nests without the brackets that the lexer counts. */
    void enter(Token at) {
        if (++nesting > SizeLimits.NESTING) {
            throw error(SizeLimits.TOO_NESTED, at);
        }
    }

    void leave() {
        nesting--;
    }

    private CypherException error(String message, Token at) {
        return source.error(Status.SYNTAX_ERROR, message, at.start());
    }
}
