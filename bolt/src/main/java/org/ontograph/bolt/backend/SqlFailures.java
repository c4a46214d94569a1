package org.ontograph.bolt.backend;

import java.sql.SQLException;
import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.ontograph.bolt.support.Address;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.postgresql.util.PSQLException;
import org.postgresql.util.ServerErrorMessage;

/** Gives a Neo4j status to what fails between the listener and PostgreSQL. */
final class SqlFailures {
    static final String WRONG_CREDENTIALS = "The client is unauthorized due to authentication failure.";

    static final String IDLE_TOO_LONG = "25P03";

    private static final String REJECTED_BY_DRIVER = "08004";
    private static final String TOO_MANY_CONNECTIONS = "53300";
    private static final String ADMIN_SHUTDOWN = "57P01";
    private static final String QUERY_CANCELED = "57014";

    /** PgBouncer gives this to every failure of its own, so only the text tells them apart. It is never translated. */
    private static final String OF_POOLER = "08P01";

    private SqlFailures() {}

    static boolean isUnavailable(SQLException failure) {
        String state = state(failure);
        return (state.startsWith("08") && !state.equals(REJECTED_BY_DRIVER)) || state.startsWith("57P");
    }

    static boolean isWrongLogin(SQLException failure) {
        return state(failure).equals("28P01")
                || poolerSays(failure, "authentication failed")
                || poolerSays(failure, "no such user");
    }

    static boolean isServerFull(Throwable failure) {
        return hasState(failure, TOO_MANY_CONNECTIONS)
                || (failure.getCause() instanceof SQLException cause && poolerSays(cause, "no more connections"));
    }

    static boolean isCancellation(SQLException failure) {
        return state(failure).equals(QUERY_CANCELED);
    }

    /** Whether the backend itself said that it ends, after the answers to all that it had run. */
    static boolean isFarewell(SQLException failure) {
        return state(failure).equals(ADMIN_SHUTDOWN) || state(failure).equals(IDLE_TOO_LONG);
    }

    /** Only its message tells a statement_timeout from a cancel, and that may be in any language; so the time decides. */
    static CypherException ofCall(CypherException failure, Duration taken, Duration statementTimeout) {
        boolean timedOut = failure.status() == Status.TERMINATED
                && !statementTimeout.isZero()
                && taken.compareTo(statementTimeout) >= 0;
        return timedOut ? Status.TRANSACTION_TIMED_OUT.exception(failure.getMessage(), failure) : failure;
    }

    /** Whether the backend was told to end: by TERMINATE TRANSACTION, an administrator, or a server that stops. */
    static boolean isTermination(Throwable failure) {
        return hasState(failure, ADMIN_SHUTDOWN);
    }

    static CypherException ofConnecting(SQLException failure, Address server) {
        String state = state(failure);
        if (isWrongLogin(failure)) {
            return Status.UNAUTHORIZED.exception(WRONG_CREDENTIALS, failure);
        }
        if (state.equals(REJECTED_BY_DRIVER)
                && text(failure).toLowerCase(Locale.ROOT).contains("auth")) {
            return Status.UNAUTHORIZED.exception(
                    "PostgreSQL asked for no password, so it cannot tell who is logging in. Use scram-sha-256 in pg_hba.conf for the listener's address.",
                    failure);
        }
        if (state.startsWith("28") || state.equals("42501")) {
            return Status.UNAUTHORIZED.exception("PostgreSQL refused the login: " + text(failure), failure);
        }
        Status status = state.equals("3D000") || poolerSays(failure, "no such database")
                ? Status.DATABASE_NOT_FOUND
                : Status.DATABASE_UNAVAILABLE;
        return status.exception("Cannot connect to PostgreSQL at " + server + ": " + text(failure), failure);
    }

    static CypherException lost(SQLException failure) {
        if (hasState(failure, IDLE_TOO_LONG)) {
            return Status.TRANSACTION_TIMED_OUT.exception(
                    "The transaction was idle for longer than PostgreSQL's idle_in_transaction_session_timeout.",
                    failure);
        }
        return Status.DATABASE_UNAVAILABLE.exception(
                "The connection to PostgreSQL was lost, and the open transaction was rolled back.", failure);
    }

    /** Not transient: a driver that retried it could apply the transaction twice. */
    static CypherException lostInCommit(SQLException failure) {
        return Status.TRANSACTION_COMMIT_FAILED.exception(
                "The connection to PostgreSQL was lost during the commit. The transaction is either whole or absent; read to see which.",
                failure);
    }

    private static boolean poolerSays(SQLException failure, String words) {
        return state(failure).equals(OF_POOLER) && text(failure).contains(words);
    }

    private static boolean hasState(Throwable failure, String state) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .anyMatch(cause -> cause instanceof SQLException sql && state.equals(sql.getSQLState()));
    }

    private static String state(SQLException failure) {
        return Objects.requireNonNullElse(failure.getSQLState(), "");
    }

    private static String text(SQLException failure) {
        ServerErrorMessage message =
                failure instanceof PSQLException postgres ? postgres.getServerErrorMessage() : null;
        return String.valueOf(message == null ? failure.getMessage() : message.getMessage());
    }
}
