package org.ontograph.cypher.parse;

/**
 * A word, a literal or a symbol of a statement.
 *
 * @param key what the grammar knows it by: a symbol, or a word in upper case; empty for what can be neither
 * @param start where it begins in the text as that was written
 */
record Token(Kind kind, String text, String key, int start, int end) {
    enum Kind {
        WORD,
        QUOTED_NAME,
        /** Only a parameter may have such a name, as in {@code $007}. */
        NAME_WITH_BAD_START,
        DECIMAL_INTEGER,
        HEXADECIMAL_INTEGER,
        OCTAL_INTEGER,
        FLOAT,
        STRING,
        TEMPLATE_START,
        TEMPLATE_TEXT,
        TEMPLATE_END,
        SYMBOL,
        END
    }

    boolean is(String wanted) {
        return key.equals(wanted);
    }

    /** No word is reserved. */
    boolean isName() {
        return kind == Kind.WORD || kind == Kind.QUOTED_NAME;
    }

    boolean isNumber() {
        return kind == Kind.DECIMAL_INTEGER
                || kind == Kind.FLOAT
                || kind == Kind.HEXADECIMAL_INTEGER
                || kind == Kind.OCTAL_INTEGER;
    }

    String name() {
        return kind == Kind.QUOTED_NAME ? text.substring(1, text.length() - 1).replace("``", "`") : text;
    }

    Token asPlainName() {
        return new Token(kind, text, "", start, end);
    }
}
