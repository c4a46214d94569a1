package org.ontograph.cypher.error;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A failure that is reported to the caller. Made by {@link Status#exception}. */
public final class CypherException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Status status;
    private final String text;
    private @Nullable String sqlState;
    private GqlStatus gqlStatus;
    private transient @Nullable Position position;
    private transient @Nullable Undefined undefined;
    private transient List<String> columns = List.of();

    CypherException(Status status, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.status = status;
        this.gqlStatus = status.gqlStatus();
        this.text = message;
    }

    /** Notes what the statement lacks, and gives this failure back. */
    public CypherException because(Undefined name) {
        undefined = name;
        return this;
    }

    public Optional<Undefined> undefined() {
        return Optional.ofNullable(undefined);
    }

    /** Notes that the statement had begun to run, and which columns it would have given. Gives this failure back. */
    public CypherException insteadOf(List<String> resultColumns) {
        columns = resultColumns;
        return this;
    }

    /** Empty if the statement was refused before it ran, or has none. */
    public List<String> columns() {
        return columns;
    }

    /** Names a closer GQL status than its {@link Status} has, and gives this failure back. */
    public CypherException as(GqlStatus closer) {
        gqlStatus = closer;
        return this;
    }

    public GqlStatus gqlStatus() {
        return gqlStatus;
    }

    /** Notes where the statement's text is at fault, and gives this failure back. */
    public CypherException at(@Nullable Position place) {
        position = place;
        return this;
    }

    public Optional<Position> position() {
        return Optional.ofNullable(position);
    }

    /** Gives SQL clients a more exact code than the status has, and gives this failure back. */
    public CypherException withSqlState(String exact) {
        sqlState = exact;
        return this;
    }

    public String sqlState() {
        return sqlState != null ? sqlState : status.sqlState();
    }

    public Status status() {
        return status;
    }

    @Override
    public String getMessage() {
        return text;
    }
}
