package org.ontograph.transfer.job;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.routine.CsvSource;
import org.ontograph.engine.Host;
import org.ontograph.engine.csv.CsvFolder;
import org.ontograph.engine.csv.ImportFolder;

/** The engine's host in a command that the user runs, and can interrupt, on their own machine. */
record CommandHost(@Nullable Path csvFolder) implements Host {
    @Override
    public void checkCancelled() {}

    @Override
    public <T> Optional<T> service(Class<T> type) {
        if (type != CsvSource.class || csvFolder == null) {
            return Optional.empty();
        }
        String folder = csvFolder.toString();
        return Optional.of(type.cast(new CsvFolder((file, position) -> ImportFolder.read(folder, file, position))));
    }
}
