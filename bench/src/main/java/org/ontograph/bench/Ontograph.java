package org.ontograph.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.neo4j.driver.AuthTokens;
import org.ontograph.cli.postgres.Cluster;
import org.ontograph.cli.postgres.Installation;
import org.ontograph.cli.postgres.Installations;
import org.ontograph.cli.postgres.Login;
import org.ontograph.store.sql.SqlText;

/** A private PostgreSQL with PL/Java, and a listener for each host in front of the same database. */
final class Ontograph implements AutoCloseable {
    /** As much page cache as Neo4j has; commits are as durable as by default. */
    private static final List<String> SETTINGS = List.of("shared_buffers=2GB", "max_wal_size=8GB");

    private final Cluster cluster;
    private final Login owner;
    private final List<ServerProcess> listeners = new ArrayList<>();

    Ontograph(Path home, Path folder, List<String> installOptions, String cache) throws IOException {
        Installation installation = Installations.best(System.out::println);
        boolean isNew = !Cluster.existsIn(folder);
        if (isNew) {
            Cluster.create(installation, folder);
        }
        cluster = Cluster.start(installation, folder, Cluster.freePort(), SETTINGS);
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
        for (String host : List.of("pljava", "listener")) {
            listeners.add(new ServerProcess(
                    port -> ServerProcess.ontograph(
                            "bolt",
                            "--listen=" + Login.HOST + ":" + port,
                            "--pghost=" + Login.HOST,
                            "--pgport=" + owner.port(),
                            "--engine-host=" + host),
                    folder.resolve(host + ".log")));
        }
    }

    List<Side> sides(String graph) {
        execute(owner, "SELECT og_create_graph('" + graph + "')");
        return IntStream.range(0, listeners.size())
                .mapToObj(host -> new Side(
                        host + 1, listeners.get(host).uri(), AuthTokens.basic(owner.role(), owner.password()), graph))
                .toList();
    }

    Interfaces interfaces(String graph) {
        return new Interfaces(owner, listeners.get(0).uri(), graph);
    }

    /** Does now what autovacuum would do in the middle of some row. */
    void vacuum() {
        execute(cluster.superuser().toDatabase("og"), "VACUUM ANALYZE", "CHECKPOINT");
    }

    @Override
    public void close() throws IOException {
        listeners.forEach(ServerProcess::close);
        cluster.close();
    }

    private void execute(Login login, String... commands) {
        cluster.psql(login)
                .with(Stream.of(commands).map(command -> "--command=" + command).toList())
                .run();
    }
}
