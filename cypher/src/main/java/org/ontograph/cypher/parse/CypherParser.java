package org.ontograph.cypher.parse;

import org.ontograph.cypher.error.Status;

public final class CypherParser {
    private CypherParser() {}

    public static ParsedStatement parse(String text) {
        throw Status.UNSUPPORTED.exception("Statements are not parsed yet");
    }
}
