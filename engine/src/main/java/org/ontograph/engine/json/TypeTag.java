package org.ontograph.engine.json;

import java.util.Locale;
import org.ontograph.cypher.error.Status;

/** The {@code "$type"} of an object that stands for a value which plain JSON cannot hold. */
enum TypeTag {
    /** NaN, an infinity or -0.0. */
    FLOAT,
    /** Text with a NUL or half a surrogate pair, which jsonb refuses: its UTF-16 units in Base64. */
    STRING,
    /** A map with such a key, or with the key {@code "$type"}: a list of pairs. */
    MAP,
    BYTES,
    DATE,
    TIME,
    LOCALTIME,
    DATETIME,
    LOCALDATETIME,
    DURATION,
    POINT,
    VECTOR,
    UUID,
    /** Only in a parameter: the text of any value in its stored form, which is how {@code og_param} gives one. */
    STORED,
    NODE,
    RELATIONSHIP,
    PATH;

    static final String KEY = "$type";
    static final String VALUE = "value";

    String text() {
        return name().toLowerCase(Locale.ROOT);
    }

    static TypeTag named(String text) {
        for (TypeTag tag : values()) {
            if (tag.text().equals(text)) {
                return tag;
            }
        }
        throw Status.ARGUMENT_ERROR.exception("Unknown \"$type\" in a parameter: " + text);
    }
}
