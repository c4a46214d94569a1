package org.ontograph.tests.listener;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import org.ontograph.cli.Main;
import org.ontograph.cli.postgres.Cluster;
import org.ontograph.cli.postgres.Login;
import org.ontograph.tests.harness.TestServer;

/** The {@code bolt} command in a process of its own, with a small heap. */
final class ListenerProcess implements AutoCloseable {
    private final TestServer server;
    private final int port = Cluster.freePort();
    private final int statusPort = Cluster.freePort();
    private Process process;

    ListenerProcess(TestServer server) throws IOException {
        this.server = server;
        start();
    }

    URI uri() {
        return URI.create("bolt://" + Login.HOST + ":" + port);
    }

    ProcessHandle handle() {
        return process.toHandle();
    }

    void killAndRestart() throws IOException {
        close();
        start();
    }

    long metric(String name) throws IOException {
        try (InputStream page = URI.create("http://" + Login.HOST + ":" + statusPort + "/metrics")
                .toURL()
                .openStream()) {
            return new String(page.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> line.startsWith(name + " "))
                    .mapToLong(line -> Long.parseLong(line.substring(name.length() + 1)))
                    .sum();
        }
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    private void start() throws IOException {
        ProcessBuilder command = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                // From a small start the heap grows only with what is live, so resident memory shows a leak.
                "-Xms32m",
                "-Xmx200m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:+ExitOnOutOfMemoryError",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "bolt",
                "--pgdatabase",
                server.database(),
                "--status",
                Login.HOST + ":" + statusPort);
        command.environment().keySet().removeIf(name -> name.startsWith("OG_BOLT_"));
        command.environment()
                .putAll(Map.of(
                        "OG_BOLT_LISTEN",
                        Login.HOST + ":" + port,
                        "OG_BOLT_PGHOST",
                        Login.HOST,
                        "OG_BOLT_PGPORT",
                        Integer.toString(server.superuser().login().port())));
        process = command.redirectErrorStream(true).start();
        BufferedReader output = process.inputReader();
        assertThat(output.lines()
                        .dropWhile(line -> line.startsWith("Picked up"))
                        .findFirst()
                        .orElse(""))
                .startsWith("Listening on " + uri());
        Thread drain = new Thread(() -> {
            try {
                output.transferTo(Writer.nullWriter());
            } catch (IOException killed) {
                return;
            }
        });
        drain.setDaemon(true);
        drain.start();
    }
}
