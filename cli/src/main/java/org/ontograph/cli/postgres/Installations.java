package org.ontograph.cli.postgres;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.ontograph.cli.error.CommandException;

/** Finds the best PostgreSQL that this machine has or can get. */
public final class Installations {
    /** Folders that hold one folder for each installed version, on Debian, Red Hat and Homebrew. */
    private static final List<String> USUAL_PLACES =
            List.of("/usr/lib/postgresql", "/usr", "/usr/local", "/usr/local/opt", "/opt/homebrew/opt");

    private Installations() {}

    /** @param progress told when PostgreSQL has to be fetched, which takes a while */
    public static Installation best(Consumer<String> progress) {
        String named = System.getenv("PG_CONFIG");
        if (named != null && !named.isEmpty()) {
            return named(named);
        }
        List<Installation> installed = installed();
        return installed.stream()
                .filter(Installation::hasPlJava)
                .findFirst()
                .or(() -> installed.stream().filter(Installation::hasPgvector).findFirst())
                .or(() -> fromCondaForge(progress))
                .or(() -> installed.stream().findFirst())
                .orElseThrow(() -> new CommandException("No PostgreSQL 15 or later was found. Install its server"
                        + " package or micromamba, or set PG_CONFIG to the path of its pg_config."));
    }

    /** The usable servers of this machine, newest first. */
    public static List<Installation> installed() {
        Stream<Path> usual = Stream.concat(USUAL_PLACES.stream().map(Path::of), Stream.of(ServerAccount.dataFolder()))
                .flatMap(place -> Stream.ofNullable(place.toFile().listFiles()).flatMap(Arrays::stream))
                .map(folder -> folder.toPath().resolve("bin/pg_config"))
                .filter(Files::isExecutable);
        return Stream.concat(Program.onPath("pg_config").stream(), usual)
                .flatMap(pgConfig -> ifWorking(pgConfig).stream())
                .filter(Installation::isUsable)
                .distinct()
                .sorted(Comparator.comparingInt(Installation::majorVersion).reversed())
                .toList();
    }

    private static Installation named(String pgConfig) {
        return ifWorking(Program.onPath(pgConfig).orElse(Path.of(pgConfig).toAbsolutePath()))
                .filter(Installation::isUsable)
                .orElseThrow(() -> new CommandException("PG_CONFIG is " + pgConfig
                        + ", which is not the pg_config of a PostgreSQL server of version 15 or later."));
    }

    private static Optional<Installation> ifWorking(Path pgConfig) {
        try {
            return Optional.of(Installation.of(pgConfig));
        } catch (CommandException e) {
            return Optional.empty();
        }
    }

    private static Optional<Installation> fromCondaForge(Consumer<String> progress) {
        Optional<Path> micromamba = Program.onPath("micromamba");
        if (micromamba.isEmpty()) {
            return Optional.empty();
        }
        Path prefix = ServerAccount.dataFolder().resolve("postgresql-17");
        progress.accept("Fetching PostgreSQL 17 and pgvector from conda-forge into " + prefix);
        try {
            Program.of(micromamba.get().toString(), "create", "--yes", "--quiet", "--prefix", prefix.toString())
                    .with("--override-channels", "--channel", "conda-forge", "postgresql=17", "pgvector")
                    .run();
            return Optional.of(Installation.of(prefix.resolve("bin/pg_config")));
        } catch (CommandException e) {
            progress.accept("That failed: " + e.getMessage());
            return Optional.empty();
        }
    }
}
