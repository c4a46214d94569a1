package org.ontograph.search.text.memory;

/**
 * What BM25 needs to know of a field across the whole index.
 *
 * @param documents how many documents have a token in the field
 * @param tokens how many tokens those have in all
 */
public record FieldStatistics(long documents, long tokens) {
    public static final FieldStatistics NONE = new FieldStatistics(0, 0);

    public FieldStatistics plus(FieldStatistics other) {
        return new FieldStatistics(documents + other.documents, tokens + other.tokens);
    }
}
