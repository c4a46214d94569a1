package org.ontograph.engine;

import java.nio.file.Path;
import java.util.Optional;
import org.ontograph.store.StoreHost;

/** The little that differs between running inside PostgreSQL and running in the listener. */
public interface Host extends StoreHost {
    /** Fails if the statement was cancelled. Called every few milliseconds while the engine computes. */
    void checkCancelled();

    /** A service that only the host can give, such as the way to the embedding endpoint. */
    <T> Optional<T> service(Class<T> type);

    @Override
    default Path scratchFolder() {
        return ProcessScratchFolder.get();
    }
}
