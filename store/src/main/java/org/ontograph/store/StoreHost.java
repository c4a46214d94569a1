package org.ontograph.store;

import java.nio.file.Path;
import java.sql.PreparedStatement;

/** What a store needs of the process that it runs in. */
@FunctionalInterface
public interface StoreHost {
    /**
     * Where derived and temporary files go. Only this process's user can read it, and it is emptied when the server, or
     * the process that runs the engine, starts again. It may have to be created, and other processes may share it.
     */
    Path scratchFolder();

    /** Called before each run of an SQL statement. */
    default void beforeRunning(PreparedStatement statement) {}
}
