package org.ontograph.cli.postgres;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The account that runs the server: the user's own, or an unprivileged one for root, whom PostgreSQL refuses. */
public final class ServerAccount {
    private static final String STAND_IN = "nobody";
    private static final int NO_GROUP = 65534;

    /** For data under a folder such as /root, whose mode is not ours to change. It allows no write. */
    private static final List<String> PASS_CLOSED_FOLDERS =
            List.of("--inh-caps=+dac_read_search", "--ambient-caps=+dac_read_search");

    private ServerAccount() {}

    static boolean isRoot() {
        return System.getProperty("user.name").equals("root");
    }

    /** The program, run by the account, to work in a folder that was {@linkplain #give given} to it. */
    public static Program running(Program program, Path folder) {
        if (!isRoot()) {
            return program;
        }
        return new Program(List.of("setpriv", "--reuid=" + STAND_IN, "--regid=" + NO_GROUP), program.environment())
                .with("--clear-groups")
                .with(isOpenToOthers(folder.getParent()) ? List.of() : PASS_CLOSED_FOLDERS)
                .with(program.command());
    }

    private static boolean isOpenToOthers(@Nullable Path folder) {
        try {
            return folder == null
                    || (Files.getPosixFilePermissions(folder).contains(PosixFilePermission.OTHERS_EXECUTE)
                            && isOpenToOthers(folder.getParent()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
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
        return isRoot() ? Path.of("/var/lib/ontograph") : home().resolve(".ontograph");
    }

    /** The user's home. Java's own idea of it ignores HOME. */
    public static Path home() {
        return Path.of(System.getenv().getOrDefault("HOME", System.getProperty("user.home")));
    }
}
