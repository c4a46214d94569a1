package org.ontograph.cypher.error;

import org.jspecify.annotations.Nullable;

/** A failure that is reported to the caller. Made by {@link Status#exception}. */
public final class CypherException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Status status;
    private final String text;

    CypherException(Status status, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.status = status;
        this.text = message;
    }

    public Status status() {
        return status;
    }

    @Override
    public String getMessage() {
        return text;
    }
}
