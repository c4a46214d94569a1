package org.ontograph.cypher.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ontograph.cypher.ast.CypherVersion;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.GqlStatus;
import org.ontograph.cypher.error.Status;

/** Words the error for a text that the grammar does not accept. */
final class SyntaxErrors {
    /** Each guess at what was expected parses the statement's beginning again. */
    private static final int MOST_TOKENS_TO_RETRY = 500;

    private static final List<String> SYMBOLS = List.of("(", ")", "[", "]", "{", "}", ",", ":", "|", "=", "-");
    private static final List<String> KEYWORDS = List.of(
            "AS",
            "BY",
            "CALL",
            "CREATE",
            "DELETE",
            "DROP",
            "ELSE",
            "END",
            "FILTER",
            "FOR",
            "FROM",
            "IN",
            "LET",
            "LIMIT",
            "MATCH",
            "MERGE",
            "NEXT",
            "NOT",
            "NULL",
            "ON",
            "OPTIONAL",
            "ORDER",
            "REMOVE",
            "REQUIRE",
            "RETURN",
            "SET",
            "SHOW",
            "SKIP",
            "THEN",
            "UNION",
            "UNWIND",
            "WHEN",
            "WHERE",
            "WITH",
            "YIELD");

    /** What to write in place of the habits of other languages, by the token at which they fail. */
    private static final Map<String, String> ADVICE = Map.of(
            "HAVING", "There is no HAVING: aggregate in a WITH, and filter in its WHERE.",
            "LIKE", "There is no LIKE: use CONTAINS, STARTS WITH, ENDS WITH or =~.",
            "BETWEEN", "There is no BETWEEN: write low <= value <= high.",
            "NOT", "NOT stands before a whole condition, as in NOT x IN list.");

    /** What to write in place of syntax that Cypher once had, by the words up to the one that fails. */
    private static final Map<Pattern, String> REMOVED = Map.of(
            Pattern.compile("USING( PERIODIC)?"),
            "The PERIODIC COMMIT query hint is no longer supported. Please use CALL { ... } IN TRANSACTIONS instead.",
            Pattern.compile("CREATE INDEX ON :"),
            "Invalid create index syntax, use `CREATE INDEX FOR (n:Label) ON (n.property)` instead.",
            Pattern.compile("(CREATE|SHOW) BTREE"),
            "Invalid index type b-tree, use range, point or text index instead.",
            Pattern.compile("DROP INDEX ON :"),
            "Indexes cannot be dropped by schema, please drop by name instead: DROP INDEX index_name. The index name can be found using SHOW INDEXES.",
            Pattern.compile("CREATE CONSTRAINT .*(ON( \\()?|ASSERT)"),
            "Invalid constraint syntax, ON and ASSERT should not be used. Replace ON with FOR and ASSERT with REQUIRE.",
            Pattern.compile("DROP CONSTRAINT ON \\("),
            "Constraints cannot be dropped by schema, please drop by name instead: DROP CONSTRAINT constraint_name. The constraint name can be found using SHOW CONSTRAINTS.",
            Pattern.compile("SHOW .*(BRIEF|VERBOSE)"),
            "BRIEF and VERBOSE are no longer supported. Use `YIELD *` for all columns.",
            Pattern.compile("SHOW (\\w+ )?EXISTS"),
            "`SHOW CONSTRAINTS` no longer allows the `EXISTS` keyword, please use `EXIST` or `PROPERTY EXISTENCE` instead.");

    private SyntaxErrors() {}

    static CypherException error(List<Token> tokens, int index, SourceMap source) {
        Token offending = tokens.get(index);
        String text = offending.text();
        if (text.matches("0[0-7_]+")) {
            return error(
                    "The octal integer literal syntax `" + text + "` is no longer supported, please use `0o"
                            + text.substring(1) + "` instead",
                    offending,
                    source);
        }
        String words = tokens.subList(0, index + 1).stream()
                .map(token -> token.text().toUpperCase(Locale.ROOT))
                .collect(Collectors.joining(" "));
        for (Map.Entry<Pattern, String> removed : REMOVED.entrySet()) {
            if (index <= MOST_TOKENS_TO_RETRY && removed.getKey().matcher(words).matches()) {
                return error(removed.getValue(), offending, source).as(GqlStatus.REMOVED_SYNTAX);
            }
        }
        List<String> expected =
                index <= MOST_TOKENS_TO_RETRY ? expectedAfter(tokens.subList(0, index), source) : List.of();
        String advice = ADVICE.get(offending.key());
        return error(
                        "Invalid input '" + text + "'"
                                + (expected.isEmpty() ? "" : ": expected " + alternatives(expected))
                                + (advice == null ? "" : ". " + advice),
                        offending,
                        source)
                .as(GqlStatus.INVALID_INPUT);
    }

    private static CypherException error(String message, Token at, SourceMap source) {
        return source.error(Status.SYNTAX_ERROR, message, at.start());
    }

    /** Any keyword is a name too, so keywords are listed only where no name fits. */
    private static List<String> expectedAfter(List<Token> beginning, SourceMap source) {
        List<String> expected = new ArrayList<>();
        boolean name = continues(beginning, "x", source);
        if (name && continues(beginning, "1", source)) {
            return List.of("an expression");
        } else if (name) {
            expected.add("an identifier");
        }
        Stream.concat(SYMBOLS.stream(), name ? Stream.empty() : KEYWORDS.stream())
                .filter(word -> continues(beginning, word, source))
                .forEach(word -> expected.add("'" + word + "'"));
        return expected;
    }

    private static boolean continues(List<Token> beginning, String word, SourceMap source) {
        List<Token> tokens = new ArrayList<>(beginning);
        int end = beginning.isEmpty() ? 0 : beginning.get(beginning.size() - 1).end();
        for (Token token : Lexer.tokens(word, source, CypherVersion.CYPHER_25)) {
            tokens.add(new Token(token.kind(), token.text(), token.key(), end, end));
        }
        return CypherParser.isBeginning(tokens, source);
    }

    private static String alternatives(List<String> words) {
        int last = words.size() - 1;
        return (last == 0 ? "" : String.join(", ", words.subList(0, last)) + " or ") + words.get(last);
    }
}
