package org.ontograph.engine;

import java.sql.Connection;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.result.Result;
import org.ontograph.cypher.semantic.CheckedStatement;

/** The engine on one connection, for one thread at a time. The caller begins, commits and rolls back. */
public final class Engine {
    public Engine(Connection connection, Host host) {}

    public Result run(Request request) {
        throw Status.UNSUPPORTED.exception("The engine runs no statements yet");
    }

    /** Parses and checks a statement, without touching the database. A later run of the same text reuses the work. */
    public CheckedStatement check(String statement) {
        throw Status.UNSUPPORTED.exception("The engine runs no statements yet");
    }

    /** Plans a statement; to analyze is to run it as well, which a statement that writes is refused. */
    public Explanation explain(Request request, boolean analyze) {
        throw Status.UNSUPPORTED.exception("The engine runs no statements yet");
    }
}
