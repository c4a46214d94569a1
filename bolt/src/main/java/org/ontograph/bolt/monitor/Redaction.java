package org.ontograph.bolt.monitor;

import java.util.regex.Pattern;

/** Hides the secrets that a statement spells out, such as the token in an embedding call's configuration. */
public final class Redaction {
    private static final Pattern SECRET = Pattern.compile(
            "((?:token|password|secret|api_?key|access_?key)`?\\s{0,20}[:=]?\\s{0,20})(?:'(?:[^'\\\\]++|\\\\.)*+'?|\"(?:[^\"\\\\]++|\\\\.)*+\"?)",
            Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    private Redaction() {}

    public static String of(String statement) {
        return SECRET.matcher(statement).replaceAll("$1'***'");
    }
}
