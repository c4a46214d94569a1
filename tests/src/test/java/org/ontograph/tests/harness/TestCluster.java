package org.ontograph.tests.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Assumptions;
import org.ontograph.cli.postgres.Cluster;
import org.ontograph.cli.postgres.Installation;
import org.ontograph.cli.postgres.Installations;
import org.ontograph.cli.postgres.Login;
import org.ontograph.cli.postgres.Program;
import org.ontograph.cli.postgres.ServerAccount;

/** The one PostgreSQL of a test run. It starts on first use, on a free port, and stops when the JVM ends. */
public final class TestCluster {
    public static final List<String> SETTINGS = List.of("fsync=off", "full_page_writes=off", "max_connections=200");

    /** The backends of a test end before the optimising compiler has paid for its time. */
    private static final String QUICK_COMPILER = "-XX:TieredStopAtLevel=1";

    private static final AtomicInteger NAMES = new AtomicInteger();
    private static @Nullable TestCluster instance;

    private final Path folder = temporaryFolder();
    private final Path jars = EngineJars.write(folder);
    private final Postgres postgres = prefersContainer()
            ? new ContainerPostgres()
            : new InstalledPostgres(Installations.best(System.err::println), folder, jars);

    private TestCluster() throws IOException {
        Runtime.getRuntime().addShutdownHook(new Thread(this::stop));
        if (!hasPlJava()) {
            Project.announceSkip("this PostgreSQL has no PL/Java, so only the listener host is tested;"
                    + " set PG_CONFIG to the pg_config of one that has");
        }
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

    /** For an engine that a test runs itself. */
    public Path scratchFolder() {
        return folder.resolve("scratch");
    }

    public boolean hasPlJava() {
        return postgres.hasPlJava();
    }

    /** The running server, which no test may stop. */
    public Cluster cluster() {
        return installed().cluster();
    }

    /** Starts one more cluster like this one, in a new folder, for a test that stops, kills or reconfigures it. */
    public Cluster startAnother(Path newFolder) throws IOException {
        return installed().startIn(newFolder);
    }

    /** Makes a database without Ontograph, and gives the superuser's way into it. */
    public Login newDatabase(TestHost host) {
        return newDatabase(postgres.superuser(), host);
    }

    /** The same, in a cluster from {@link #startAnother}. */
    public static Login newDatabase(Cluster cluster, TestHost host) {
        return get().newDatabase(cluster.superuser(), host);
    }

    /**
     * Runs install.sql, in this cluster or another, and gives what it printed.
     *
     * @param options each as {@code name=value}
     */
    public String install(Login login, String... options) {
        return psql(login)
                .with("--set=jars=" + jars, "--set=class_cache=off", "--set=jvm_options=" + QUICK_COMPILER)
                .with(Stream.of(options).map(option -> "--set=" + option).toList())
                .with("--file=" + Project.root().resolve("install.sql"))
                .run();
    }

    public Program psql(Login login) {
        return login.usedBy(postgres.psql()).with("--no-psqlrc", "--no-password", "--set=ON_ERROR_STOP=1");
    }

    private Login newDatabase(Login superuser, TestHost host) {
        String name = uniqueName("og");
        SqlClient.once(
                superuser,
                "CREATE DATABASE " + name + " TEMPLATE " + postgres.templateFor(host) + " STRATEGY file_copy");
        return superuser.toDatabase(name);
    }

    private InstalledPostgres installed() {
        return postgres instanceof InstalledPostgres installed
                ? installed
                : Assumptions.abort("this test needs an installed PostgreSQL, not one in a container");
    }

    private static boolean prefersContainer() {
        return System.getenv("PG_CONFIG") == null
                && Installations.installed().stream().noneMatch(Installation::hasPlJava)
                && ContainerPostgres.isPossible();
    }

    private void stop() {
        Unchecked.run(postgres);
        delete(folder);
    }
}
