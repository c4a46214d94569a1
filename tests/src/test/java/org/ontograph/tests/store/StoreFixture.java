package org.ontograph.tests.store;

import java.sql.Connection;
import java.util.List;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.store.Store;
import org.ontograph.store.StoredSession;
import org.ontograph.tests.harness.TestCluster;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestHost;
import org.ontograph.tests.harness.TestServer;
import org.ontograph.tests.harness.Unchecked;

/** A fresh graph with a store on a connection of its own. Closing it rolls back and drops the graph. */
final class StoreFixture implements AutoCloseable {
    private final TestGraph graph = TestServer.of(TestHost.LISTENER).newGraph();
    private final Connection connection = graph.connect();
    private final Store store = new Store(connection, TestCluster.get()::scratchFolder, List.of());

    StoreFixture() {
        store.sql(Guard.NONE).update("SET plan_cache_mode = force_generic_plan");
        Unchecked.run(() -> connection.setAutoCommit(false));
    }

    /** A new session, which has read nothing yet. */
    StoredSession open() {
        return store.open(graph.name(), true, Guard.NONE).stored();
    }

    @Override
    public void close() {
        Unchecked.run(connection::close);
        graph.close();
    }
}
