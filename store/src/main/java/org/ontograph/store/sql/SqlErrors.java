package org.ontograph.store.sql;

import java.sql.SQLException;
import java.util.Arrays;
import java.util.Objects;
import java.util.regex.Pattern;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.GqlStatus;
import org.ontograph.cypher.error.Status;

/** Gives PostgreSQL's errors their Neo4j status. */
public final class SqlErrors {
    /** pgjdbc puts the severity before the server's message, and fields such as "Where:" on lines after it. */
    private static final Pattern DRIVER_ADDITIONS =
            Pattern.compile("^(ERROR|FATAL): |\n {2}(Hint|Position|Where): .*", Pattern.DOTALL);

    /** What a role that may only read is refused, which tells a Cypher client nothing by itself. */
    private static final Pattern GRAPH_OBJECT = Pattern.compile(
            "for (sequence (node|relationship)_id|function change_schema)$|for table (node|relationship|float_list)$");

    public static final String UNIQUE_VIOLATION = "23505";

    private SqlErrors() {}

    public static CypherException translate(SQLException error) {
        String message =
                DRIVER_ADDITIONS.matcher(String.valueOf(error.getMessage())).replaceAll("");
        String state = Objects.requireNonNullElse(error.getSQLState(), "XX000");
        Status status = status(state, message);
        boolean lacksRight =
                status == Status.FORBIDDEN && GRAPH_OBJECT.matcher(message).find();
        CypherException failure = status.exception(
                lacksRight
                        ? "The current role has no right to make this change to the graph (" + message
                                + "). The graph's owner gives rights with og_grant."
                        : message,
                error);
        return switch (state) {
            case UNIQUE_VIOLATION -> failure.withSqlState(state);
            case "23001" -> failure.as(GqlStatus.EDGES_STILL_EXIST);
            case "23514" ->
                failure.as(
                        message.contains("to be of type")
                                ? GqlStatus.PROPERTY_OF_WRONG_TYPE
                                : GqlStatus.PROPERTY_MISSING);
            case "OG001" ->
                message.startsWith("An equivalent constraint") ? failure.as(GqlStatus.EQUIVALENT_CONSTRAINT) : failure;
            default -> failure;
        };
    }

    /** Whether PostgreSQL raised this failure, with one of the given SQLSTATEs. */
    public static boolean hasState(CypherException failure, String... states) {
        return failure.getCause() instanceof SQLException cause
                && Arrays.asList(states).contains(cause.getSQLState());
    }

    private static Status status(String state, String message) {
        return switch (state) {
            case "OG001" -> Status.EQUIVALENT_SCHEMA_RULE_ALREADY_EXISTS;
            case "OG002" -> Status.CONSTRAINT_WITH_NAME_ALREADY_EXISTS;
            case "OG003" -> Status.INDEX_WITH_NAME_ALREADY_EXISTS;
            case "OG004" -> Status.CONSTRAINT_ALREADY_EXISTS;
            case "OG005" -> Status.INDEX_ALREADY_EXISTS;
            case "OG006" -> Status.INDEX_DROP_FAILED;
            case "OG007" -> Status.CONSTRAINT_CREATION_FAILED;
            case "OG008" -> Status.CONSTRAINT_DROP_FAILED;
            case "OG009" -> Status.REPEATED_PROPERTY_IN_COMPOSITE_SCHEMA;
            case "23503" -> Status.ENTITY_NOT_FOUND;
            case "25006" -> Status.ACCESS_MODE;
            case "3D000" -> Status.DATABASE_NOT_FOUND;
            case "40001" -> Status.OUTDATED;
            case "40P01" -> Status.DEADLOCK_DETECTED;
            case "42501" -> Status.FORBIDDEN;
            case "53200" -> Status.MEMORY_LIMIT_EXCEEDED;
            case "55P03" -> Status.LOCK_ACQUISITION_TIMEOUT;
            case "57014" -> message.contains("timeout") ? Status.TRANSACTION_TIMED_OUT : Status.TERMINATED;
            default -> statusOfClass(state.substring(0, 2));
        };
    }

    private static Status statusOfClass(String stateClass) {
        return switch (stateClass) {
            case "08", "57" -> Status.DATABASE_UNAVAILABLE;
            case "0A" -> Status.UNSUPPORTED;
            case "22", "54" -> Status.ARGUMENT_ERROR;
            case "23" -> Status.CONSTRAINT_VALIDATION_FAILED;
            default -> Status.EXECUTION_FAILED;
        };
    }
}
