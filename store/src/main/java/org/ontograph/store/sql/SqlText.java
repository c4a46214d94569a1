package org.ontograph.store.sql;

import java.util.Collection;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.Status;

/** Writes text into SQL so that it stays text. */
public final class SqlText {
    private SqlText() {}

    public static String identifier(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }

    /** A string constant, under any setting of standard_conforming_strings. PostgreSQL's text cannot hold NUL. */
    public static String literal(String text) {
        if (text.indexOf(0) >= 0) {
            throw Status.ARGUMENT_ERROR.exception("A name cannot contain a null byte.");
        }
        String quoted = "'" + text.replace("'", "''") + "'";
        return text.indexOf('\\') < 0 ? quoted : "E" + quoted.replace("\\", "\\\\");
    }

    /** A constant of a type, from the text that PostgreSQL reads it from. */
    public static String literal(@Nullable String text, String sqlType) {
        return (text == null ? "NULL" : literal(text)) + "::" + sqlType;
    }

    /** An array in PostgreSQL's input syntax. Elements are strings, or null. */
    public static String arrayText(Collection<?> elements) {
        StringBuilder array = new StringBuilder("{");
        for (Object element : elements) {
            if (array.length() > 1) {
                array.append(',');
            }
            if (element == null) {
                array.append("NULL");
            } else {
                appendQuoted(array, element.toString());
            }
        }
        return array.append('}').toString();
    }

    private static void appendQuoted(StringBuilder array, String text) {
        array.append('"');
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            if (character == '"' || character == '\\') {
                array.append('\\');
            }
            array.append(character);
        }
        array.append('"');
    }
}
