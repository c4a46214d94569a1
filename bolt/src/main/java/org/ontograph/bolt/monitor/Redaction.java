package org.ontograph.bolt.monitor;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Hides the secrets that a statement spells out, such as the token in an embedding call's configuration. */
public final class Redaction {
    private static final String STRING = "(?:'(?:[^'\\\\]++|\\\\.)*+'?|\"(?:[^\"\\\\]++|\\\\.)*+\"?)";

    private static final String HIDDEN = "$1'***'";
    private static final String COMMENT = "//[^\\r\\n]*+|/\\*.*?(?:\\*/|\\z)";

    /** What comes before a secret. Neo4j changes a password FROM one TO another. */
    private static final String KEY =
            "(?:token|password(?:\\s{1,20}from)?|secret|api_?key|access_?key|authorization|\\bto(?=\\s{1,20}['\"]))`?\\s{0,20}[:=]?\\s{0,20}";

    private static final Pattern SECRET =
            Pattern.compile("(" + KEY + ")" + STRING, Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    /** Other text is passed over whole, or the quote that closes {@code 'token'} would seem to open a secret. */
    private static final Pattern SECRET_OR_TEXT = Pattern.compile(
            "((?:`[^`]{0,200}?)?" + KEY + ")" + STRING + "|`[^`]*+`?|" + STRING + "|" + COMMENT,
            Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    /** A name, which stays, or else a string, a comment or a number. */
    private static final Pattern NAME_OR_VALUE = Pattern.compile(
            "(`[^`]*+`?|[\\p{L}_$][\\p{L}\\p{N}_]*+)|" + STRING + "|" + COMMENT + "|\\d\\w*+", Pattern.DOTALL);

    private Redaction() {}

    /** The shape of a statement's start, of at least so many characters: a question mark stands for each string, number and comment. */
    public static String withoutValues(String statement, int length) {
        StringBuilder shape = new StringBuilder();
        Matcher found = NAME_OR_VALUE.matcher(statement);
        int copied = 0;
        while (shape.length() < length && found.find()) {
            boolean isName = found.start(1) >= 0;
            shape.append(statement, copied, isName ? found.end() : found.start())
                    .append(isName ? "" : "?");
            copied = found.end();
        }
        return shape.length() < length ? shape + statement.substring(copied) : shape.toString();
    }

    public static String of(String statement) {
        return SECRET_OR_TEXT
                .matcher(statement)
                .replaceAll(found -> found.group(1) == null ? Matcher.quoteReplacement(ofText(found.group())) : HIDDEN);
    }

    /** A string or a comment may hold a statement. Its last character stays out, since that may be its own quote. */
    private static String ofText(String text) {
        int last = text.length() - 1;
        return SECRET.matcher(text.substring(0, last)).replaceAll(HIDDEN) + text.charAt(last);
    }
}
