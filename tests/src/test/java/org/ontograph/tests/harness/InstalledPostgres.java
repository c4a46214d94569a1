package org.ontograph.tests.harness;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.ontograph.cli.postgres.Cluster;
import org.ontograph.cli.postgres.Installation;
import org.ontograph.cli.postgres.Login;
import org.ontograph.cli.postgres.Program;
import org.ontograph.cli.postgres.ServerAccount;

/** A private cluster of an installed PostgreSQL, copied from a template that is kept from run to run. */
final class InstalledPostgres implements Postgres {
    /** A database that already holds the engine's libraries, which are slow to load and seldom change. */
    private static final String PRELOADED = "og_preloaded";

    private final Installation installation;
    private final Path template;
    private final Cluster cluster;

    InstalledPostgres(Installation installation, Path folder, Path jars) throws IOException {
        this.installation = installation;
        template = template(folder, jars);
        cluster = startIn(folder.resolve("cluster"));
    }

    Cluster startIn(Path newFolder) throws IOException {
        return Cluster.start(installation, copy(template, newFolder), Cluster.freePort(), TestCluster.SETTINGS);
    }

    Cluster cluster() {
        return cluster;
    }

    @Override
    public Login superuser() {
        return cluster.superuser();
    }

    @Override
    public boolean hasPlJava() {
        return installation.hasPlJava();
    }

    @Override
    public Program psql() {
        return installation.program("psql");
    }

    @Override
    public String templateFor(TestHost host) {
        return host == TestHost.PLJAVA ? PRELOADED : "template0";
    }

    @Override
    public void close() throws IOException {
        cluster.close();
    }

    private Path template(Path folder, Path jars) throws IOException {
        String key = installation + " " + hasPlJava() + EngineJars.libraries();
        Path kept = ServerAccount.home().resolve(".cache/ontograph/test-cluster-" + key.hashCode());
        if (!Cluster.existsIn(kept)) {
            Path fresh = folder.resolve("template");
            Cluster.create(installation, fresh, "--no-sync");
            if (hasPlJava()) {
                preload(fresh, jars);
            }
            Files.createDirectories(kept.getParent());
            Path draft = copy(fresh, kept.resolveSibling(folder.getFileName()));
            // The move fails if another run was quicker, whose template is as good.
            if (!draft.toFile().renameTo(kept.toFile())) {
                TestCluster.delete(draft);
            }
        }
        return kept;
    }

    private void preload(Path fresh, Path jars) throws IOException {
        try (Cluster running = Cluster.start(installation, fresh, Cluster.freePort(), TestCluster.SETTINGS)) {
            SqlClient.once(running.superuser(), "CREATE DATABASE " + PRELOADED);
            Path steps = Project.root().resolve("sql/install");
            running.psql(running.superuser().toDatabase(PRELOADED))
                    .with("--set=jars=" + jars, "--set=pgvector=off", "--set=class_cache=off")
                    .with(Stream.of("begin.sql", "prerequisites.sql", "engine.sql")
                            .map(step -> "--file=" + steps.resolve(step))
                            .toList())
                    .with("--command=DROP SCHEMA ontograph CASCADE", "--command=COMMIT")
                    .run();
        }
        try (DirectoryStream<Path> written = Files.newDirectoryStream(fresh.resolve("data"), "ontograph*")) {
            written.forEach(TestCluster::delete);
        }
    }

    private static Path copy(Path from, Path to) {
        Program.of("cp", "-Rp", from.toString(), to.toString()).run();
        return to;
    }
}
