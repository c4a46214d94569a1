package org.ontograph.bench.server;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.ontograph.cli.Main;
import org.ontograph.cli.postgres.Login;

/** A server that runs as a child of the benchmark, on a free port of loopback. */
public final class ServerProcess implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(30);

    private final int port;
    private final Process process;

    /** Returns once the server accepts connections. */
    ServerProcess(int port, List<String> command, Path log) throws IOException {
        this.port = port;
        process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!accepts()) {
            if (!process.isAlive() || System.nanoTime() > deadline) {
                throw new IOException("A server did not start: see " + log);
            }
            LockSupport.parkNanos(Duration.ofMillis(200).toNanos());
        }
    }

    /** The command that runs {@code ontograph} from this JVM's classes. */
    public static List<String> ontograph(String... arguments) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return Stream.concat(
                        Stream.of(java, "-Xmx2g", "-cp", System.getProperty("java.class.path"), Main.class.getName()),
                        Stream.of(arguments))
                .toList();
    }

    long pid() {
        return process.pid();
    }

    URI uri() {
        return URI.create("bolt://" + Login.HOST + ":" + port);
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }

    private boolean accepts() {
        try (Socket probe = new Socket(InetAddress.getLoopbackAddress(), port)) {
            return probe.isConnected();
        } catch (IOException e) {
            return false;
        }
    }
}
