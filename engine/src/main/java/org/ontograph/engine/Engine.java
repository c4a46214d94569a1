package org.ontograph.engine;

import java.sql.Connection;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.result.Result;

/** The engine on one connection, for one thread at a time. The caller begins, commits and rolls back. */
public final class Engine {
    public Engine(Connection connection, Host host) {}

    public Result run(Request request) {
        throw Status.UNSUPPORTED.exception("The engine runs no statements yet");
    }
}
