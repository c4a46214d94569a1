package org.ontograph.search.text.analysis;

import java.util.List;
import java.util.Set;
import org.apache.lucene.index.Term;
import org.apache.lucene.queryparser.classic.MultiFieldQueryParser;
import org.apache.lucene.queryparser.classic.ParseException;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.util.automaton.TooComplexToDeterminizeException;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;

/** Turns search text into a Lucene query over an index's fields. */
public final class TextQueries {
    private static final int MAX_LENGTH = 100_000;
    private static final int MAX_NESTING = 100;
    private static final int MAX_PATTERN_LENGTH = 500;

    private TextQueries() {}

    /** Reads Lucene's query syntax. */
    public static Query parse(String text, List<String> fields, TextAnalyzer analyzer) {
        checkSize(text);
        try {
            return new Parser(fields, analyzer).parse(text);
        } catch (ParseException e) {
            // Clients look for the exception's class name in the message.
            throw Status.PROCEDURE_CALL_FAILED.exception("The full-text query is not valid: " + e);
        } catch (IllegalArgumentException | TooComplexToDeterminizeException e) {
            throw Status.PROCEDURE_CALL_FAILED.exception("The full-text query is not valid: " + e.getMessage());
        }
    }

    /** Matches any word of a text in which no character has a special meaning. */
    public static Query anyWord(String text, List<String> fields, TextAnalyzer analyzer) {
        Set<String> words = DocumentTokens.analyze(analyzer, List.of(text)).keySet();
        if ((long) words.size() * fields.size() > IndexSearcher.getMaxClauseCount()) {
            throw tooManyTerms();
        }
        BooleanQuery.Builder query = new BooleanQuery.Builder();
        for (String field : fields) {
            words.forEach(word -> query.add(new TermQuery(new Term(field, word)), BooleanClause.Occur.SHOULD));
        }
        return query.build();
    }

    public static CypherException tooManyTerms() {
        return Status.PROCEDURE_CALL_FAILED.exception("The full-text query has more than "
                + IndexSearcher.getMaxClauseCount() + " terms, counting each word once for each property");
    }

    /** Lucene's parser recurses once for each open parenthesis. */
    private static void checkSize(String text) {
        if (text.length() > MAX_LENGTH) {
            throw Status.PROCEDURE_CALL_FAILED.exception("The full-text query is over " + MAX_LENGTH + " characters");
        }
        int depth = 0;
        for (int i = 0; i < text.length(); i += text.charAt(i) == '\\' ? 2 : 1) {
            depth = Math.max(0, depth + (text.charAt(i) == '(' ? 1 : text.charAt(i) == ')' ? -1 : 0));
            if (depth > MAX_NESTING) {
                throw Status.PROCEDURE_CALL_FAILED.exception(
                        "The full-text query nests more than " + MAX_NESTING + " parentheses");
            }
        }
    }

    private static final class Parser extends MultiFieldQueryParser {
        Parser(List<String> fields, TextAnalyzer analyzer) {
            super(fields.toArray(String[]::new), analyzer.lucene());
            setAllowLeadingWildcard(true);
        }

        @Override
        protected Query getRegexpQuery(String field, String pattern) throws ParseException {
            return super.getRegexpQuery(field, bounded(pattern));
        }

        @Override
        protected Query getWildcardQuery(String field, String pattern) throws ParseException {
            return super.getWildcardQuery(field, bounded(pattern));
        }

        @Override
        protected Query getFuzzyQuery(String field, String word, float similarity) throws ParseException {
            return super.getFuzzyQuery(field, bounded(word), similarity);
        }

        private static String bounded(String pattern) throws ParseException {
            if (pattern.length() > MAX_PATTERN_LENGTH) {
                throw new ParseException("A pattern is over " + MAX_PATTERN_LENGTH + " characters");
            }
            return pattern;
        }
    }
}
