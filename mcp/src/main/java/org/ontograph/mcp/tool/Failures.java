package org.ontograph.mcp.tool;

import org.neo4j.driver.exceptions.AuthenticationException;
import org.neo4j.driver.exceptions.Neo4jException;
import org.neo4j.driver.exceptions.RetryableException;
import org.neo4j.driver.exceptions.ServiceUnavailableException;

/** Says what went wrong on the way to the graph, and what to do about it. */
public final class Failures {
    private Failures() {}

    public static String describe(Neo4jException error) {
        if (error instanceof ServiceUnavailableException) {
            return error.getMessage() + " Start `ontograph bolt` or `ontograph dev`, or correct --db-url (NEO4J_URI).";
        }
        String cause = error.code().startsWith("Neo.")
                ? error.code() + ": " + error.getMessage()
                : String.valueOf(error.getMessage());
        if (error instanceof AuthenticationException) {
            return cause + " Give a PostgreSQL role and its password as NEO4J_USERNAME and NEO4J_PASSWORD.";
        }
        return error instanceof RetryableException ? cause + " The statement may succeed if it is sent again." : cause;
    }
}
