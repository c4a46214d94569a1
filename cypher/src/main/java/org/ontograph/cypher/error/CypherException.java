package org.ontograph.cypher.error;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A failure that is reported to the caller. Made by {@link Status#exception}. */
public final class CypherException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Status status;
    private final String text;
    private transient @Nullable Undefined undefined;

    CypherException(Status status, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.status = status;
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

    public Status status() {
        return status;
    }

    @Override
    public String getMessage() {
        return text;
    }
}
