package org.ontograph.cypher.parse;

/** The places where a few tokens cannot tell how to read on, in the order in which one token may meet them. */
enum Ambiguity {
    /** Whether an optional part is there, such as the name in {@code CREATE INDEX FOR}. */
    OPTIONAL_PART,
    /** Whether a word is a keyword or a name, as in {@code RETURN distinct}. */
    KEYWORD,
    /** Whether a call has a syntax of its own, as {@code trim(LEADING FROM a)} has and {@code trim(a, b)} has not. */
    SPECIAL_FORM,
    /** Whether {@code (a)--(b)} is a pattern or arithmetic. */
    PATTERN,
    /** Whether {@code [a IN b} begins a comprehension or a list. */
    COMPREHENSION,
    /** Whether a bar joins labels or types, or ends them, as in {@code [n IN nodes WHERE n:A | n]}. */
    BAR
}
