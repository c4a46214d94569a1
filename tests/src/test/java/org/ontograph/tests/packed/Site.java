package org.ontograph.tests.packed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.ontograph.cli.postgres.Cluster;
import org.ontograph.cli.postgres.Login;
import org.ontograph.tests.harness.SqlClient;
import org.ontograph.tests.harness.TestCluster;
import org.ontograph.tests.harness.TestHost;
import org.ontograph.tests.harness.TestServer;
import org.ontograph.tests.harness.Unchecked;
import org.ontograph.tests.listener.OwnCluster;

/** A graph in a cluster of a test's own, and the files that one host keeps of it. */
final class Site implements AutoCloseable {
    private static final String GRAPH = "audited";

    private final TestServer server;
    private final TestHost host;
    private final Path listenersFolder = Unchecked.get(TestCluster::temporaryFolder);

    Site(OwnCluster own, TestHost host) {
        server = own.server();
        this.host = host;
        server.newGraph(GRAPH);
    }

    Auditor connect(Cluster cluster) {
        Login owner = cluster.superuser()
                .toDatabase(server.database())
                .as(server.owner().name(), server.owner().password());
        return new Auditor(owner, host, GRAPH, listenersFolder);
    }

    List<Path> files(Cluster cluster) throws IOException {
        try (Stream<Path> files = Files.walk(folder(cluster))) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    void drop() {
        SqlClient.once(server.owner().login(), "SELECT og_drop_graph(?)", GRAPH);
    }

    void clear(Cluster cluster) throws IOException {
        try (Stream<Path> graphs = Files.list(folder(cluster))) {
            graphs.forEach(TestCluster::delete);
        }
    }

    @Override
    public void close() {
        TestCluster.delete(listenersFolder);
    }

    private Path folder(Cluster cluster) {
        return host == TestHost.PLJAVA
                ? cluster.dataDirectory().resolve("base/pgsql_tmp/pgsql_tmp_ontograph")
                : listenersFolder;
    }
}
