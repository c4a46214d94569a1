package org.ontograph.tests.listener;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Assumptions;
import org.ontograph.cli.postgres.Cluster;
import org.ontograph.cli.postgres.Login;
import org.ontograph.cli.postgres.Program;
import org.ontograph.cli.postgres.ServerAccount;
import org.ontograph.tests.harness.Eventually;
import org.ontograph.tests.harness.Project;
import org.ontograph.tests.harness.SqlClient;
import org.ontograph.tests.harness.TestCluster;
import org.ontograph.tests.harness.TestRole;

/** PgBouncer in transaction mode on loopback, for one role. It hands its sessions out in turn. */
final class PgBouncer implements AutoCloseable {
    private static final String CONFIG =
            """
            [databases]
            * = host=%1$s port=%2$d
            [pgbouncer]
            listen_addr = %1$s
            listen_port = %3$d
            unix_socket_dir =
            auth_type = scram-sha-256
            auth_file = %4$s
            pool_mode = transaction
            default_pool_size = %5$d
            server_round_robin = 1
            """;

    private final Path program = find();
    private final Path folder = TestCluster.temporaryFolder();
    private final Login login;
    private final Process process;

    /** Skips the test if the program is not installed. */
    PgBouncer(TestRole role, int sessions) throws IOException {
        Login direct = role.login();
        login = new Login(Cluster.freePort(), direct.database(), direct.role(), direct.password());
        Path users = write("users.txt", "\"%s\" \"%s\"\n".formatted(role.name(), role.password()));
        Path config =
                write("pgbouncer.ini", CONFIG.formatted(Login.HOST, direct.port(), login.port(), users, sessions));
        process = new ProcessBuilder(ServerAccount.running(Program.of(program.toString(), config.toString()), folder)
                        .command())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
        Eventually.holds("PgBouncer answers", () -> {
            try (SqlClient client = new SqlClient(login)) {
                return client.value("SELECT 1").equals("1");
            }
        });
    }

    Login login() {
        return login;
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
        TestCluster.delete(folder);
    }

    private Path write(String name, String content) throws IOException {
        return ServerAccount.give(Files.writeString(folder.resolve(name), content));
    }

    private static Path find() {
        return Program.onPath("pgbouncer")
                .or(() -> Optional.of(Path.of("/usr/sbin/pgbouncer")).filter(Files::isExecutable))
                .orElseGet(() -> {
                    Project.announceSkip("pgbouncer is not installed");
                    return Assumptions.abort("pgbouncer is not installed");
                });
    }
}
