package org.ontograph.cypher.semantic;

import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.parse.ParsedStatement;
import org.ontograph.cypher.routine.Library;

public final class Checker {
    private Checker() {}

    public static CheckedStatement check(ParsedStatement parsed, Library library) {
        throw Status.UNSUPPORTED.exception("Statements are not checked yet");
    }
}
