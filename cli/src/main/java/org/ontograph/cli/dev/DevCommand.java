package org.ontograph.cli.dev;

import java.io.IOException;
import java.io.PrintWriter;
import java.net.BindException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.ontograph.bolt.BoltListener;
import org.ontograph.bolt.ListenerConfig;
import org.ontograph.bolt.support.Address;
import org.ontograph.cli.error.CommandException;
import org.ontograph.cli.option.Converters;
import org.ontograph.cli.postgres.Cluster;
import org.ontograph.cli.postgres.Login;
import org.ontograph.cli.postgres.ServerAccount;
import org.ontograph.cli.release.Release;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "dev",
        header = "Start a private PostgreSQL with Ontograph, the example graphs and a Bolt listener.",
        description = {
            "It runs until Ctrl-C, and keeps its data for the next time.",
            "",
            "PostgreSQL is the one whose pg_config PG_CONFIG names; else an installed one with PL/Java, or with"
                    + " pgvector; else one from conda-forge, if micromamba is installed; else any of version 15 or later.",
            "",
            "The roles 'dev' and 'reader' have the password in OG_DEV_PASSWORD, or else a random one that is kept.",
            ""
        })
public final class DevCommand implements Callable<Integer> {

    @Spec
    private CommandSpec spec;

    @Option(
            names = "--dir",
            paramLabel = "FOLDER",
            defaultValue = "${env:OG_DEV_DIR}",
            description =
                    "Where the data is kept (OG_DEV_DIR). Default: ~/.ontograph/dev, or /var/lib/ontograph/dev for root.")
    private @Nullable Path folder;

    @Option(
            names = "--listen",
            converter = Converters.BoltAddress.class,
            paramLabel = "HOST:PORT",
            defaultValue = "${env:OG_BOLT_LISTEN:-127.0.0.1:7687}",
            description = "The listener's loopback address (OG_BOLT_LISTEN). Default: 127.0.0.1:7687.")
    private Address bolt;

    @Option(
            names = "--pgport",
            converter = Converters.Port.class,
            paramLabel = "PORT",
            defaultValue = "${env:OG_BOLT_PGPORT:-7432}",
            description = "PostgreSQL's port (OG_BOLT_PGPORT). Default: 7432.")
    private int postgresPort;

    /** What has been started, the latest first. */
    private final Deque<AutoCloseable> started = new ConcurrentLinkedDeque<>();

    @Override
    public Integer call() throws IOException, SQLException, InterruptedException {
        if (!bolt.isLoopback()) {
            throw new CommandException(bolt + " is not a loopback address. To serve a network, use 'ontograph bolt'.");
        }
        requireFree(bolt, "--listen or OG_BOLT_LISTEN");
        requireFree(new Address(Login.HOST, postgresPort), "--pgport or OG_BOLT_PGPORT");
        Consumer<String> progress = spec.commandLine().getErr()::println;
        Path home = Release.home();
        DevFolder data = new DevFolder(
                Objects.requireNonNullElse(folder, ServerAccount.dataFolder().resolve("dev")));

        Runtime.getRuntime().addShutdownHook(new Thread(this::stop));
        Cluster cluster = data.startCluster(postgresPort, progress);
        started.push(cluster);
        DevDatabase database = new DevDatabase(cluster, home, data.password());
        progress.accept(database.install());
        BoltListener listener = BoltListener.start(ListenerConfig.builder()
                .listen(bolt.host(), bolt.port())
                .postgres(Login.HOST, postgresPort)
                .database(DevDatabase.NAME)
                .environment(System.getenv())
                .drainTimeout(Duration.ofSeconds(2))
                .build());
        started.push(listener);
        data.once("examples-loaded", () -> database.loadExamples(listener.uri()));
        data.once("shop-loaded", database::loadShop);

        PrintWriter out = spec.commandLine().getOut();
        out.println(StartupBanner.text(home, data, database.owner(), listener.uri(), listener.httpUri()));
        out.flush();
        Thread.currentThread().join();
        return 0;
    }

    private static void requireFree(Address address, String option) throws IOException {
        try (ServerSocket probe = new ServerSocket()) {
            probe.bind(new InetSocketAddress(address.host(), address.port()));
        } catch (BindException e) {
            throw new CommandException(
                    "Cannot listen on " + address + ": " + e.getMessage()
                            + ". Stop the program that uses it, or choose another with " + option + ".",
                    e);
        }
    }

    private void stop() {
        for (AutoCloseable part : started) {
            try {
                part.close();
            } catch (Exception e) {
                spec.commandLine().getErr().println("While stopping: " + e.getMessage());
            }
        }
    }
}
