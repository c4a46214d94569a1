package org.ontograph.cli.postgres;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;

/** The account that runs the server: the user's own, or an unprivileged one for root, whom PostgreSQL refuses. */
public final class ServerAccount {
    private static final String STAND_IN = "nobody";

    private ServerAccount() {}

    static boolean isRoot() {
        return System.getProperty("user.name").equals("root");
    }

    public static Program running(Program program) {
        if (!isRoot()) {
            return program;
        }
        return new Program(List.of("runuser", "-u", STAND_IN, "--"), program.environment()).with(program.command());
    }

    /** Gives a file or a folder to the account, and closes it to everyone else. */
    public static Path give(Path path) throws IOException {
        Files.setPosixFilePermissions(
                path, PosixFilePermissions.fromString(Files.isDirectory(path) ? "rwx------" : "rw-------"));
        if (isRoot()) {
            Files.setOwner(
                    path, path.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName(STAND_IN));
        }
        return path;
    }

    /** Where to keep data that lasts. Root's home is closed to the account. */
    public static Path dataFolder() {
        return isRoot() ? Path.of("/var/lib/ontograph") : Path.of(System.getProperty("user.home"), ".ontograph");
    }
}
