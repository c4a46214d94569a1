package org.ontograph.tests.transfer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.ontograph.cli.Main;
import org.ontograph.cli.postgres.Login;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;

/** Runs {@code ontograph import} and {@code ontograph export} in this process, as a graph's owner unless told otherwise. */
public final class TransferCommands {
    private static final String PASSWORD_FILE = "org.postgresql.pgpassfile";

    private TransferCommands() {}

    /** Returns what the command printed. */
    public static String succeed(TestGraph graph, String... arguments) {
        return run(graph.server().owner(), graph, 0, arguments);
    }

    static String fail(TestGraph graph, String... arguments) {
        return run(graph.server().owner(), graph, 1, arguments);
    }

    static synchronized String run(TestRole role, TestGraph graph, int expectedStatus, String... arguments) {
        Login login = role.login();
        List<String> all = new ArrayList<>(List.of(arguments));
        all.addAll(List.of("--graph", graph.name(), "--pghost", Login.HOST, "--pgport", "" + login.port()));
        all.addAll(List.of("--pgdatabase", login.database(), "--pguser", login.role()));
        StringWriter printed = new StringWriter();
        try {
            Path passwords = Files.writeString(Files.createTempFile("pgpass", ""), "*:*:*:*:" + login.password());
            System.setProperty(PASSWORD_FILE, passwords.toString());
            int status = Main.commandLine()
                    .setOut(new PrintWriter(printed, true))
                    .setErr(new PrintWriter(printed, true))
                    .execute(all.toArray(String[]::new));
            Files.delete(passwords);
            assertThat(status).as("%s", printed).isEqualTo(expectedStatus);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            System.clearProperty(PASSWORD_FILE);
        }
        return printed.toString();
    }
}
