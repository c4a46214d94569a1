package org.ontograph.cli.dev;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.ontograph.cli.error.CommandException;
import org.ontograph.cli.postgres.Cluster;
import org.ontograph.cli.postgres.Installation;
import org.ontograph.cli.postgres.Installations;
import org.ontograph.cli.postgres.Login;

/** What {@code ontograph dev} keeps from one run to the next. */
record DevFolder(Path path) {
    private static final List<String> SETTINGS = List.of("shared_buffers=512MB", "max_wal_size=4GB");

    DevFolder {
        path = path.toAbsolutePath().normalize();
    }

    Path clusterFolder() {
        return path.resolve("postgresql");
    }

    Cluster startCluster(int port, Consumer<String> progress) throws IOException {
        Installation installation = Installations.best(progress);
        progress.accept("Starting PostgreSQL " + installation.majorVersion() + " from " + installation.programs());
        if (!Cluster.existsIn(clusterFolder())) {
            create(installation);
        }
        String version =
                Files.readString(clusterFolder().resolve("data/PG_VERSION")).strip();
        if (!version.equals(Integer.toString(installation.majorVersion()))) {
            throw new CommandException(path + " holds data of PostgreSQL " + version
                    + ". Set PG_CONFIG to that version's pg_config, or OG_DEV_DIR to another folder.");
        }
        return Cluster.start(installation, clusterFolder(), port, SETTINGS);
    }

    /** The one that OG_DEV_PASSWORD gives, or else that of the last run, so that clients stay configured. */
    String password() throws IOException {
        Path file = clusterFolder().resolve("dev-password");
        String given = System.getenv().getOrDefault("OG_DEV_PASSWORD", "");
        if (!given.isEmpty() || !Files.exists(file)) {
            Files.writeString(file, given.isEmpty() ? Login.randomPassword() : given);
        }
        return Files.readString(file);
    }

    /** Runs a step unless an earlier run finished it. */
    void once(String name, Runnable step) throws IOException {
        Path marker = clusterFolder().resolve(name);
        if (!Files.exists(marker)) {
            step.run();
            Files.createFile(marker);
        }
    }

    private void create(Installation installation) throws IOException {
        try {
            Cluster.create(installation, clusterFolder());
        } catch (FileSystemException e) {
            throw new CommandException("Cannot write to " + e.getFile() + ". Set OG_DEV_DIR to another folder.", e);
        }
    }
}
