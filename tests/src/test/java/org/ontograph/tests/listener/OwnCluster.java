package org.ontograph.tests.listener;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.ontograph.cli.postgres.Cluster;
import org.ontograph.cli.postgres.ServerAccount;
import org.ontograph.tests.harness.Eventually;
import org.ontograph.tests.harness.SqlClient;
import org.ontograph.tests.harness.TestCluster;
import org.ontograph.tests.harness.TestHost;
import org.ontograph.tests.harness.TestServer;

/** A cluster with Ontograph in it that one test may reconfigure, copy and kill. */
public final class OwnCluster implements AutoCloseable {
    private final Path folder;
    private final Cluster cluster;
    private final TestServer server;
    private final List<Cluster> standbys = new ArrayList<>();

    private OwnCluster(Path folder, TestHost host) throws IOException {
        this.folder = folder;
        cluster = TestCluster.get().startAnother(folder.resolve("primary"));
        server = TestServer.in(TestCluster.newDatabase(cluster, host), host, "pgvector=off");
    }

    public static OwnCluster start(TestHost host) throws IOException {
        return new OwnCluster(TestCluster.temporaryFolder(), host);
    }

    public TestServer server() {
        return server;
    }

    public Cluster cluster() {
        return cluster;
    }

    /** Starts a streaming replica that applies each commit an hour late. */
    Cluster startDelayedStandby() throws IOException {
        Cluster standby = startStandby();
        configure(standby, "recovery_min_apply_delay", "1h");
        return standby;
    }

    public Cluster startStandby() throws IOException {
        Path standby = ServerAccount.give(Files.createDirectory(folder.resolve("standby" + standbys.size())));
        cluster.superuser()
                .usedBy(ServerAccount.running(cluster.installation().program("pg_basebackup"), standby))
                .with(
                        "--pgdata=" + standby.resolve("data"),
                        "--write-recovery-conf",
                        "--checkpoint=fast",
                        "--no-sync",
                        "--no-manifest")
                .run();
        Files.copy(folder.resolve("primary/superuser-password"), standby.resolve("superuser-password"));
        standbys.add(Cluster.start(cluster.installation(), standby, Cluster.freePort(), TestCluster.SETTINGS));
        return standbys.get(standbys.size() - 1);
    }

    static void configure(Cluster target, String setting, String value) {
        SqlClient.once(target.superuser(), "ALTER SYSTEM SET " + setting + " = '" + value + "'");
        SqlClient.once(target.superuser(), "SELECT pg_reload_conf()");
        Eventually.holds(setting + " is set", () -> SqlClient.once(target.superuser(), "SHOW " + setting)
                .get(0)
                .get(0)
                .equals(value));
    }

    /** PostgreSQL answers with crash recovery, which ends every other backend too. */
    void killBackend() {
        String pid = SqlClient.once(
                        cluster.superuser(),
                        "SELECT pid FROM pg_stat_activity WHERE usename = ? ORDER BY state_change DESC",
                        server.owner().name())
                .get(0)
                .get(0);
        try (SqlClient bystander = new SqlClient(cluster.superuser())) {
            postmaster()
                    .children()
                    .filter(child -> child.pid() == Long.parseLong(pid))
                    .forEach(ProcessHandle::destroyForcibly);
            Eventually.holds(
                    "the crash is noticed", () -> !bystander.connection().isValid(0));
        }
    }

    public void killAndRestart() {
        postmaster().destroyForcibly();
        Eventually.holds("the old backends are gone, and the server starts", () -> {
            cluster.resume();
            return true;
        });
    }

    @Override
    public void close() throws IOException {
        server.close();
        for (Cluster standby : standbys) {
            standby.close();
        }
        cluster.close();
        TestCluster.delete(folder);
    }

    private ProcessHandle postmaster() {
        try {
            return ProcessHandle.of(Long.parseLong(
                            Files.readAllLines(cluster.dataDirectory().resolve("postmaster.pid"))
                                    .get(0)))
                    .orElseThrow();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
