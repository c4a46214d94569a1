package org.ontograph.bolt.monitor;

import java.util.regex.Pattern;

/** Hides the secrets that a statement spells out, such as the token in an embedding call's configuration. */
public final class Redaction {
    private static final String STRING = "(?:'(?:[^'\\\\]++|\\\\.)*+'?|\"(?:[^\"\\\\]++|\\\\.)*+\"?)";

    private static final Pattern SECRET = Pattern.compile(
            "((?:token|password|secret|api_?key|access_?key)`?\\s{0,20}[:=]?\\s{0,20})" + STRING,
            Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    /** A name, which stays, or else a string, a comment or a number. */
    private static final Pattern NAME_OR_VALUE = Pattern.compile(
            "(`[^`]*+`?|[\\p{L}_$][\\p{L}\\p{N}_]*+)|" + STRING + "|//[^\\r\\n]*+|/\\*.*?(?:\\*/|\\z)|\\d\\w*+",
            Pattern.DOTALL);

    private Redaction() {}

    /** The statement's shape: a question mark stands for each string, number and comment. */
    public static String withoutValues(String statement) {
        return NAME_OR_VALUE.matcher(statement).replaceAll(found -> found.group(1) == null ? "?" : "$1");
    }

    public static String of(String statement) {
        return SECRET.matcher(statement).replaceAll("$1'***'");
    }
}
