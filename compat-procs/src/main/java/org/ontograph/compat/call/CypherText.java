package org.ontograph.compat.call;

/** Writes names into Cypher so that they stay names. */
public final class CypherText {
    private CypherText() {}

    /** A backslash is written as its Unicode escape, since the parser resolves those before it looks for quotes. */
    public static String quoted(String name) {
        return "`" + name.replace("\\u", "\\u005Cu").replace("`", "``") + "`";
    }

    public static String quotedIfNeeded(String name) {
        return name.matches("[\\p{L}_][\\p{L}\\p{N}_]*") ? name : quoted(name);
    }
}
