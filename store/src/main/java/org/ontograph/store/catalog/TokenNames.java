package org.ontograph.store.catalog;

import java.nio.charset.StandardCharsets;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.value.Names;

/** What a label, a relationship type or a property key may be called. */
public final class TokenNames {
    /** A label or a type is part of index entries, which hold about 2,700 bytes. */
    private static final int MAX_LABEL_BYTES = 2400;

    private TokenNames() {}

    /** Names are stored as they are, so they cannot hold what {@link StoredText} escapes. */
    public static void checkKey(String name) {
        if (Names.requireToken(name).indexOf(1) >= 0) {
            throw Status.TOKEN_NAME_ERROR.exception(
                    "'" + name + "' is not a valid token name. Token names cannot contain U+0001.");
        }
    }

    public static void checkLabelOrType(String name) {
        checkKey(name);
        if (name.length() > MAX_LABEL_BYTES / 3 && name.getBytes(StandardCharsets.UTF_8).length > MAX_LABEL_BYTES) {
            throw Status.ARGUMENT_ERROR.exception("A label or a relationship type can have at most " + MAX_LABEL_BYTES
                    + " bytes in UTF-8, but this one has more.");
        }
    }
}
