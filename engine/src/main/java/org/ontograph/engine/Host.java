package org.ontograph.engine;

import java.nio.file.Path;
import java.util.Optional;

/** The little that differs between running inside PostgreSQL and running in the listener. */
public interface Host {
    /** Fails if the statement was cancelled. Called every few milliseconds while the engine computes. */
    void checkCancelled();

    /** A service that only the host can give, such as the way to the embedding endpoint. */
    <T> Optional<T> service(Class<T> type);

    /**
     * Where derived and temporary files go. Only this process's user can read it, and it is emptied when the server, or
     * the process that runs the engine, starts again. It may have to be created, and other processes may share it.
     */
    default Path scratchFolder() {
        return ProcessScratchFolder.get();
    }
}
