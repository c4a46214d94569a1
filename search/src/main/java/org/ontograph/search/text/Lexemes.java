package org.ontograph.search.text;

/** Terms as the lexemes of the GIN index. A lexeme is tagged with its field, and may stand for several long terms. */
final class Lexemes {
    /** Marks a document whose terms the GIN index does not know; every search reads those. */
    static final String UNLISTED = "'*'";

    private static final int MAX_CODE_POINTS = 64;

    /** A tsvector holds less than a megabyte, and a character takes up to three bytes. */
    private static final int MAX_VECTOR_CHARS = 300_000;

    private Lexemes() {}

    /** In the syntax of both tsvector and tsquery. */
    static String of(int field, String term) {
        String head = term.length() > MAX_CODE_POINTS && term.codePointCount(0, term.length()) > MAX_CODE_POINTS
                ? term.substring(0, term.offsetByCodePoints(0, MAX_CODE_POINTS))
                : term;
        return "'" + field + ":" + head.replace("\\", "\\\\").replace("'", "''").replace('\0', ' ') + "'";
    }

    /** @param lexemes each followed by a space */
    static String vector(StringBuilder lexemes) {
        return lexemes.length() > MAX_VECTOR_CHARS ? UNLISTED : lexemes.toString();
    }
}
