package org.ontograph.cli.postgres;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.ontograph.cli.error.CommandException;

/** The programs and extensions of one installed PostgreSQL. */
public record Installation(Path programs, Path shared, int majorVersion, boolean hasIcu) {
    public static Installation of(Path pgConfig) {
        List<String> answers = Program.of(pgConfig.toString(), "--bindir", "--sharedir", "--version", "--configure")
                .run()
                .lines()
                .toList();
        if (answers.size() < 3 || !answers.get(2).matches("PostgreSQL \\d+.*")) {
            throw new CommandException(pgConfig + " is not PostgreSQL's pg_config.");
        }
        int version = Integer.parseInt(answers.get(2).replaceFirst("\\D*(\\d+).*", "$1"));
        String options = String.join(" ", answers);
        // ICU had to be asked for until PostgreSQL 16, and has to be declined since.
        boolean hasIcu = version < 16 ? options.contains("--with-icu") : !options.contains("--without-icu");
        return new Installation(Path.of(answers.get(0)), Path.of(answers.get(1)), version, hasIcu);
    }

    /** Whether this is a server, not only its clients, and new enough. */
    public boolean isUsable() {
        return majorVersion >= 15 && Files.isExecutable(programs.resolve("initdb"));
    }

    public boolean hasPlJava() {
        return hasExtension("pljava");
    }

    public boolean hasPgvector() {
        return hasExtension("vector");
    }

    public Program program(String name) {
        return Program.of(programs.resolve(name).toString());
    }

    private boolean hasExtension(String name) {
        return Files.exists(shared.resolve("extension").resolve(name + ".control"));
    }
}
