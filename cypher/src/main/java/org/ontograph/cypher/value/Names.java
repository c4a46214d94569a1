package org.ontograph.cypher.value;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.ontograph.cypher.error.Status;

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

    /** Gives the name back if it is a {@linkplain #isToken token}. */
    public static String requireToken(String name) {
        if (!isToken(name)) {
            throw Status.TOKEN_NAME_ERROR.exception(notAToken(name));
        }
        return name;
    }

    /** The labels or types that the value of a dynamic expression names. */
    public static List<String> listedBy(Value value) {
        List<String> names = new ArrayList<>();
        for (Value name : value instanceof ListValue list ? list.elements() : List.of(value)) {
            if (!(name instanceof StringValue text)) {
                throw Status.TYPE_ERROR.exception("Expected a label or type to be a string or list of strings, but got "
                        + ValueText.brief(value));
            }
            names.add(requireToken(text.value()));
        }
        return names;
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
