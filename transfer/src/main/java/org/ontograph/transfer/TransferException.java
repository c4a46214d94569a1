package org.ontograph.transfer;

/** A failure that the user can put right. Its message names the place and the cause. */
public final class TransferException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public TransferException(String message) {
        super(message);
    }

    public TransferException(String message, Throwable cause) {
        super(message, cause);
    }
}
