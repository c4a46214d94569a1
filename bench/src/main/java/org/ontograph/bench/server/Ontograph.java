package org.ontograph.bench.server;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.neo4j.driver.AuthToken;
import org.neo4j.driver.AuthTokens;
import org.ontograph.cli.postgres.Cluster;
import org.ontograph.cli.postgres.Installation;
import org.ontograph.cli.postgres.Installations;
import org.ontograph.cli.postgres.Login;
import org.ontograph.cli.postgres.Program;
import org.ontograph.store.sql.SqlText;

/** A private PostgreSQL with PL/Java, and a listener for each host in front of the same database. */
public final class Ontograph implements AutoCloseable {
    /** Where the engine runs. */
    public enum Host {
        PLJAVA,
        LISTENER;

        String option() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** As much page cache as Neo4j has; commits are as durable as by default. */
    private static final List<String> SETTINGS = List.of("shared_buffers=2GB", "max_wal_size=8GB");

    private final Cluster cluster;
    private final Login owner;
    private final Map<Host, ServerProcess> listeners = new EnumMap<>(Host.class);
    private int newRoles;

    public Ontograph(Path home, Path folder, List<String> installOptions, String cache, List<Host> hosts, Ports ports)
            throws IOException {
        Installation installation = Installations.best(System.out::println);
        boolean isNew = !Cluster.existsIn(folder);
        if (isNew) {
            Cluster.create(installation, folder);
        }
        cluster = Cluster.start(installation, folder, ports.next(), SETTINGS);
        Login superuser = cluster.superuser().toDatabase("og");
        owner = superuser.as("bench", Login.randomPassword());
        if (isNew) {
            execute(cluster.superuser(), "CREATE ROLE bench LOGIN", "CREATE DATABASE og OWNER bench");
        }
        execute(
                superuser,
                "ALTER ROLE bench PASSWORD '" + owner.password() + "'",
                "ALTER ROLE bench SET ontograph.cache = " + SqlText.literal(cache));
        cluster.psql(superuser)
                .with(installOptions.stream().map(option -> "--set=" + option).toList())
                .with("--set=host=pljava", "--file=" + home.resolve("install.sql"))
                .run();
        for (Host host : hosts) {
            int port = ports.next();
            List<String> command = ServerProcess.ontograph(
                    "bolt",
                    "--listen=" + Login.HOST + ":" + port,
                    "--pghost=" + Login.HOST,
                    "--pgport=" + owner.port(),
                    "--engine-host=" + host.option());
            listeners.put(host, new ServerProcess(port, command, folder.resolve(host.option() + ".log")));
        }
    }

    public Login owner() {
        return owner;
    }

    /** As the owner. */
    public Program psql() {
        return cluster.psql(owner);
    }

    public List<Side> sides(String graph) {
        execute(owner, "SELECT og_create_graph('" + graph + "')");
        return listeners.entrySet().stream()
                .map(listener -> new Side(
                        listener.getKey().ordinal() + 1,
                        listener.getValue().uri(),
                        AuthTokens.basic(owner.role(), owner.password()),
                        graph))
                .toList();
    }

    /** Runs {@code ontograph import} with the given options. */
    public void load(String graph, List<String> options) {
        owner.usedBy(new Program(ServerProcess.ontograph("import", "--graph=" + graph), Map.of()))
                .with(options)
                .run();
    }

    /** A role with the owner's rights that has never logged in, so that no backend is there for it. */
    public AuthToken newRole() {
        String role = "newcomer_" + ++newRoles;
        execute(
                cluster.superuser(),
                "DROP ROLE IF EXISTS " + role,
                "CREATE ROLE " + role + " LOGIN PASSWORD '" + owner.password() + "' IN ROLE " + owner.role());
        return AuthTokens.basic(role, owner.password());
    }

    public long listenerPid(Side side) {
        return requireNonNull(listeners.get(Host.values()[side.index() - 1])).pid();
    }

    public List<Long> pidsOfBackendsInTransaction() {
        return cluster.psql(cluster.superuser())
                .with("--tuples-only", "--no-align")
                .with("--command=SELECT pid FROM pg_stat_activity WHERE state = 'idle in transaction'")
                .run()
                .lines()
                .map(Long::valueOf)
                .toList();
    }

    /** Does now what autovacuum would do in the middle of some row. */
    public void vacuum() {
        execute(cluster.superuser().toDatabase("og"), "VACUUM ANALYZE", "CHECKPOINT");
    }

    @Override
    public void close() throws IOException {
        listeners.values().forEach(ServerProcess::close);
        cluster.close();
    }

    private void execute(Login login, String... commands) {
        cluster.psql(login)
                .with(Stream.of(commands).map(command -> "--command=" + command).toList())
                .run();
    }
}
