package org.ontograph.cypher.value;

import java.util.regex.Pattern;

/** Which names a graph can store, and how Cypher writes a name. */
public final class Names {
    private static final Pattern PLAIN = Pattern.compile("[\\p{L}_][\\p{L}\\p{Nd}_]*");

    private Names() {}

    /** Whether a name can be a label, a relationship type or a property key. */
    public static boolean isToken(String name) {
        return !name.isEmpty() && name.indexOf('\0') < 0;
    }

    /** Why a name is no {@linkplain #isToken token}. */
    public static String notAToken(String name) {
        return "'" + name.replace("\0", "\\u0000")
                + "' is not a valid token name. Token names cannot be empty or contain any null-bytes.";
    }

    /** In backticks, unless it is one word. */
    public static String quotedIfNeeded(String name) {
        return PLAIN.matcher(name).matches() ? name : quoted(name);
    }

    /** A backslash is written as its Unicode escape, since the parser resolves those before it looks for quotes. */
    public static String quoted(String name) {
        return "`" + name.replace("\\", "\\u005C").replace("`", "``") + "`";
    }
}
