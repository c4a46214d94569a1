package org.ontograph.tests.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ontograph.cli.postgres.Cluster;
import org.ontograph.cli.postgres.Installation;
import org.ontograph.cli.postgres.Installations;
import org.ontograph.cli.postgres.Login;
import org.ontograph.cli.postgres.Program;
import org.ontograph.cli.postgres.ServerAccount;

/** The one PostgreSQL of a test run. It starts on first use, on a free port, and stops when the JVM ends. */
public final class TestCluster {
    /** A database that already holds the engine's libraries, which are slow to load and seldom change. */
    private static final String PRELOADED = "og_preloaded";

    public static final List<String> SETTINGS = List.of("fsync=off", "full_page_writes=off", "max_connections=200");
    private static final AtomicInteger NAMES = new AtomicInteger();
    private static @Nullable TestCluster instance;

    private final Path folder = temporaryFolder();
    private final Path jars = EngineJars.write(folder);
    private final Installation installation = Installations.best(System.err::println);
    private final Cluster cluster;

    private TestCluster() throws IOException {
        if (!hasPlJava()) {
            Project.announceSkip("the PostgreSQL in " + installation.programs()
                    + " has no PL/Java, so only the listener host is tested; set PG_CONFIG to one that has");
        }
        cluster =
                Cluster.start(installation, copy(template(), folder.resolve("cluster")), Cluster.freePort(), SETTINGS);
        Runtime.getRuntime().addShutdownHook(new Thread(this::stop));
    }

    public static synchronized TestCluster get() {
        if (instance == null) {
            instance = Unchecked.get(TestCluster::new);
        }
        return instance;
    }

    /** A new folder that the server's account can enter. */
    public static Path temporaryFolder() throws IOException {
        return ServerAccount.give(Files.createTempDirectory("ontograph-test"));
    }

    public static void delete(Path folder) {
        Program.of("rm", "-rf", folder.toString()).run();
    }

    /** A name that no other database, role or graph of this run has. */
    public static String uniqueName(String prefix) {
        return prefix + NAMES.incrementAndGet();
    }

    public boolean hasPlJava() {
        return installation.hasPlJava();
    }

    /** The running server. A test that stops or kills one starts its own instead. */
    public Cluster cluster() {
        return cluster;
    }

    /** Makes a database without Ontograph, and gives the superuser's way into it. */
    public Login newDatabase(TestHost host) {
        return newDatabase(cluster, host);
    }

    /** Starts one more cluster like this one, in a new folder, for a test that stops, kills or reconfigures it. */
    public Cluster startAnother(Path newFolder) throws IOException {
        return Cluster.start(installation, copy(template(), newFolder), Cluster.freePort(), SETTINGS);
    }

    public static Login newDatabase(Cluster cluster, TestHost host) {
        String name = uniqueName("og");
        String template = host == TestHost.PLJAVA ? PRELOADED : "template0";
        SqlClient.once(
                cluster.superuser(), "CREATE DATABASE " + name + " TEMPLATE " + template + " STRATEGY file_copy");
        return cluster.superuser().toDatabase(name);
    }

    /**
     * Runs install.sql, in this cluster or another, and gives what it printed.
     *
     * @param options each as {@code name=value}
     */
    public String install(Login login, String... options) {
        return psql(login, options)
                .with("-f", Project.root().resolve("install.sql").toString())
                .run();
    }

    private Program psql(Login login, String... options) {
        return login.usedBy(installation.program("psql"))
                .with("--no-psqlrc", "--no-password", "--set=jars=" + jars)
                .with(Stream.of(options).map(option -> "--set=" + option).toList());
    }

    /** A stopped cluster that is kept from run to run. */
    private Path template() throws IOException {
        String key = installation + " " + hasPlJava() + EngineJars.libraries();
        Path template = Path.of(System.getProperty("user.home"), ".cache/ontograph/test-cluster-" + key.hashCode());
        if (!Cluster.existsIn(template)) {
            Path fresh = folder.resolve("template");
            Cluster.create(installation, fresh, "--no-sync");
            if (hasPlJava()) {
                preload(fresh);
            }
            Files.createDirectories(template.getParent());
            Path draft = copy(fresh, template.resolveSibling(folder.getFileName()));
            // The move fails if another run was quicker, whose template is as good.
            if (!draft.toFile().renameTo(template.toFile())) {
                delete(draft);
            }
        }
        return template;
    }

    private void preload(Path fresh) throws IOException {
        try (Cluster running = Cluster.start(installation, fresh, Cluster.freePort(), SETTINGS)) {
            SqlClient.once(running.superuser(), "CREATE DATABASE " + PRELOADED);
            Path steps = Project.root().resolve("sql/install");
            psql(running.superuser().toDatabase(PRELOADED), "pgvector=off")
                    .with(Stream.of("begin.sql", "prerequisites.sql", "engine.sql")
                            .map(step -> "--file=" + steps.resolve(step))
                            .toList())
                    .with("--command=DROP SCHEMA ontograph CASCADE", "--command=COMMIT")
                    .run();
        }
        delete(fresh.resolve("data/ontograph"));
    }

    private static Path copy(Path from, Path to) {
        Program.of("cp", "-Rp", from.toString(), to.toString()).run();
        return to;
    }

    private void stop() {
        Unchecked.run(cluster::close);
        delete(folder);
    }
}
