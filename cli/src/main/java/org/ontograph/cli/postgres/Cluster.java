package org.ontograph.cli.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ontograph.cli.error.CommandException;

/** A running private server on loopback. It stops when closed, and also when this JVM ends, however it ends. */
public final class Cluster implements AutoCloseable {
    private static final String SUPERUSER = "postgres";

    /**
     * Waits for the end of its input, which is a pipe from this JVM, and then stops the server.
     */
    private static final String WATCHDOG =
            "trap '' INT TERM HUP; read -r _; \"$@\" --mode=fast --timeout=5 || \"$@\" --mode=immediate";

    private final Installation installation;
    private final Path folder;
    private final Login superuser;
    private final List<String> settings;
    private final Process watchdog;

    private Cluster(Installation installation, Path folder, int port, List<String> settings) throws IOException {
        this.installation = installation;
        this.folder = folder;
        this.settings = settings;
        superuser = new Login(port, "postgres", SUPERUSER, Files.readString(passwordFile(folder)));
        watchdog = Program.of("sh", "-c", WATCHDOG, "sh")
                .with(pgCtl("stop").command())
                .builder()
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    public static boolean existsIn(Path folder) {
        return Files.exists(folder.resolve("data/PG_VERSION"));
    }

    /** Makes a cluster that asks every login for a password and, where it can, sorts text as English does. */
    public static void create(Installation installation, Path folder, String... initdbOptions) throws IOException {
        ServerAccount.give(Files.createDirectories(folder));
        Path passwordFile = ServerAccount.give(Files.writeString(passwordFile(folder), Login.randomPassword()));
        ServerAccount.running(installation.program("initdb"), folder)
                .with("--pgdata=" + folder.resolve("data"), "--username=" + SUPERUSER, "--pwfile=" + passwordFile)
                .with("--auth=scram-sha-256", "--encoding=UTF8", "--locale=C.UTF-8")
                .with(installation.hasIcu() ? List.of("--locale-provider=icu", "--icu-locale=en-US") : List.of())
                .with(initdbOptions)
                .run();
    }

    /** @param settings lines of postgresql.conf without spaces, such as {@code fsync=off} */
    public static Cluster start(Installation installation, Path folder, int port, List<String> settings)
            throws IOException {
        Cluster cluster = new Cluster(installation, folder, port, settings);
        try {
            cluster.resume();
        } catch (CommandException e) {
            // The server that is in the way may be one of this very folder, which is not ours to stop.
            cluster.watchdog.toHandle().destroyForcibly();
            throw e;
        }
        return cluster;
    }

    public static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    /** Starts the server again after {@link #pause}, or after it died. */
    public void resume() throws IOException {
        String options = Stream.concat(
                        Stream.of(
                                "port=" + superuser.port(),
                                "listen_addresses=" + Login.HOST,
                                "unix_socket_directories="),
                        settings.stream())
                .map(setting -> "-c " + setting)
                .collect(Collectors.joining(" "));
        try {
            pgCtl("start", "--log=" + log(), "--options=" + options).run();
        } catch (CommandException e) {
            String reason = Files.exists(log()) ? lastFatalLine() : String.valueOf(e.getMessage());
            throw new CommandException("PostgreSQL did not start: " + reason + " (see " + log() + ")", e);
        }
    }

    /** Stops the server until {@link #resume}. */
    public void pause() {
        pgCtl("stop", "--mode=fast").run();
    }

    public Installation installation() {
        return installation;
    }

    public Login superuser() {
        return superuser;
    }

    public Path dataDirectory() {
        return folder.resolve("data");
    }

    public Path log() {
        return folder.resolve("postgresql.log");
    }

    /** Runs pg_ctl on this cluster. */
    public Program pgCtl(String... arguments) {
        return ServerAccount.running(installation.program("pg_ctl"), folder)
                .with("--pgdata=" + dataDirectory(), "--wait")
                .with(arguments);
    }

    public Program psql(Login login) {
        return login.usedBy(installation.program("psql").with("--no-psqlrc", "--no-password", "-v", "ON_ERROR_STOP=1"));
    }

    @Override
    public void close() throws IOException {
        watchdog.getOutputStream().close();
        watchdog.onExit().join();
    }

    private String lastFatalLine() throws IOException {
        return new String(Files.readAllBytes(log()), UTF_8)
                .lines()
                .filter(line -> line.contains("FATAL:"))
                .reduce((earlier, later) -> later)
                .map(line -> line.replaceFirst(".*FATAL:\\s*", ""))
                .orElse("no reason was given");
    }

    private static Path passwordFile(Path folder) {
        return folder.resolve("superuser-password");
    }
}
